# The report gives 23 minutes from replacing the machine to a usable volume, and no cause. Kubernetes
# accounts for seven of them, so the other 16 are given here as a measured time to detach.
# Reported in dfds/postmortems, PM2022-003.
description: Prometheus waits 23 minutes for its volume, after its dead node has been replaced.
duration: 1h
nodePools:
  - {name: old, zones: [a], perZone: 1, allocatable: {cpu: 8, memory: 32Gi}}
  - {name: other, zones: [a], perZone: 1, allocatable: {cpu: 2, memory: 8Gi}}
workloads:
  - {name: prometheus, kind: StatefulSet, requests: {cpu: 1, memory: 4Gi}, volume: zonal}
volumes: {forcedDetach: 16m}
timeline:
  - {at: 0s, action: crash, pool: old}
  - {at: 20m, action: delete-node, pool: old}
expect:
  - {event: pod-scheduled, workload: prometheus, between: [20m40s, 21m21s]}
  - {event: pod-ready, workload: prometheus, between: [42m50s, 43m35s]}
