# The control plane sees the same silence from both. But until it notices, only the crash swallows traffic.
description: One node crashes and another is only cut off.
duration: 15m
nodePools:
  - {name: left, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
  - {name: right, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: crashed, replicas: 3, nodeSelector: {pool: left}}
  - {name: cut-off, replicas: 3, nodeSelector: {pool: right}}
timeline:
  - {at: 1m, action: crash, nodes: [left-0]}
  - {at: 1m, action: disconnect, nodes: [right-0]}
expect:
  - {metric: blackholeSeconds, workload: crashed, min: 39, max: 56}
  - {metric: blackholeSeconds, workload: cut-off, max: 0}
