# A pod on a silent node stays Terminating. Recreate waits for it with no pod serving, and it uses up
# the DaemonSet's one unavailable node. A rolling update takes no notice.
description: One silent node keeps a Recreate Deployment dark and stops a DaemonSet's rollout.
duration: 40m
nodePools:
  - {name: general, perZone: 3, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - {name: recreated, replicas: 3, requests: {cpu: 1}, strategy: {type: Recreate}}
  - {name: rolled, replicas: 3, requests: {cpu: 1}}
  - {name: agent, kind: DaemonSet}
timeline:
  - {at: 1m, action: disconnect, nodes: [general-0], for: 30m}
  - {at: 3m, action: rollout, workload: recreated}
  - {at: 3m, action: rollout, workload: rolled}
  - {at: 3m, action: rollout, workload: agent}
expect:
  - {metric: darkSeconds, workload: recreated, min: 28m}
  - {event: rollout-finished, workload: rolled, between: [3m, 4m]}
  - {event: rollout-finished, workload: agent, between: [31m, 33m]}
