# Toleration timers live in the controller manager's memory. A new process starts them from zero.
# Reported in kubernetes/kubernetes#108268.
description: The controller manager restarts during the toleration, and pods move after nine minutes.
duration: 15m
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 3, requests: {cpu: 500m}}
timeline:
  - {at: 0s, action: crash, nodes: [worker-0]}
  - {at: 3m45s, action: stop-controller-manager, for: 15s}
expect:
  - {event: pod-evicted, workload: web, between: [9m, 9m15s]}
