# Taints decide eviction, so this flag did nothing for years before it was removed in 1.27.
# Reported in kubernetes/kubernetes#74651.
description: pod-eviction-timeout is set to 30 s, and eviction still takes five minutes.
duration: 10m
controlPlane:
  flags: {pod-eviction-timeout: 30s}
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 3, requests: {cpu: 500m}}
timeline:
  - {at: 0s, action: crash, nodes: [worker-0]}
expect:
  - {event: pod-evicted, before: 5m, never: true}
  - {event: pod-evicted, between: [339s, 356s]}
