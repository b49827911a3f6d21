# What is left cannot hold both, so the scheduler makes room for the higher priority.
description: After a node is lost, the critical service takes the place of batch work.
duration: 15m
objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: critical}, value: 1000}
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: api, replicas: 3, requests: {cpu: 2}, priorityClassName: critical}
  - {name: batch, replicas: 6, requests: {cpu: 1}}
timeline:
  - {at: 1m, action: crash, nodes: [worker-0]}
expect:
  - {metric: recoverySeconds, workload: api, max: 6m15s}
  - {event: pod-evicted, workload: batch, reason: PreemptionByScheduler}
  - {metric: pendingAtEnd, workload: batch, min: 4, max: 4}
