# Try: evictsim upgrade --scenario example:surge-upgrade --provider eks
# GKE waits an hour for a disruption budget, and then deletes the pods. One that moves to a node which
# is still to be upgraded costs another hour. EKS and AKS stop instead.
description: A budget that allows nothing costs a GKE upgrade hours, and does not keep its pod up.
duration: 3h
nodePools:
  - {name: general, zones: [a, b], perZone: 3, allocatable: {cpu: 4, memory: 16Gi}, provisioning: 3m}
workloads:
  - {name: web, replicas: 12, requests: {cpu: 1, memory: 2Gi}, disruptionBudget: {maxUnavailable: 1}}
  - {name: ledger, kind: StatefulSet, requests: {cpu: 1, memory: 2Gi}, volume: zonal, disruptionBudget: {minAvailable: 1}}
timeline:
  - {at: 1m, action: upgrade, provider: gke}
expect:
  - {metric: failedDrains, min: 1}
  - {metric: upgradeSeconds, min: 78m, max: 3h}
  - {metric: downtimeSeconds, workload: ledger, min: 10s}
