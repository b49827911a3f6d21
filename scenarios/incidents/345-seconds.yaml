# Before 1.32: 40 s of grace, one more monitor pass until the NoExecute taint, then the 300 s toleration.
# The grace period counts from the last heartbeat, up to 10 s before the failure.
# Reported in antrea-io/antrea#5521.
description: With default settings, a silent node's pods are evicted after about 345 s.
duration: 10m
controlPlane: {kubernetesVersion: "1.31"}
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 3, requests: {cpu: 500m}}
timeline:
  - {at: 0s, action: crash, nodes: [worker-0]}
expect:
  - {event: node-condition, ready: Unknown, between: [29s, 45s]}
  - {event: pod-evicted, workload: web, between: [334s, 351s]}
