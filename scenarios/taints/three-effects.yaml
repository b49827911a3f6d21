# PreferNoSchedule only steers new pods, NoSchedule bars them, and NoExecute evicts those that are there.
description: What each of the three taint effects does.
duration: 10m
nodePools:
  - {name: worker, perZone: 4, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 4, requests: {cpu: 500m}}
timeline:
  - {at: 1m, action: taint, nodes: [worker-0], taint: "busy:PreferNoSchedule"}
  - {at: 1m, action: taint, nodes: [worker-1], taint: "reserved:NoSchedule"}
  - {at: 2m, action: taint, nodes: [worker-2], taint: "broken:NoExecute"}
expect:
  - {event: pod-evicted, node: worker-2, between: [2m, 2m1s]}
  - {metric: evictions, max: 1}
  - {event: pod-scheduled, node: worker-3, min: 1, max: 1}
