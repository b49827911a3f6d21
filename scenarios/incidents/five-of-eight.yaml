# From 55% unready, the node controller suspects itself. In a zone of at most 50 nodes it stops tainting.
# The nodes cross the threshold within a pass or two, so at most the first are tainted before it does.
# Reported in kubernetes/kubernetes#101674.
description: Five of eight nodes are switched off together, and their pods stay where they are.
duration: 1h
nodePools:
  - {name: worker, perZone: 8, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 8, requests: {cpu: 500m}}
timeline:
  - {at: 1m, action: crash, count: 5}
expect:
  - {event: zone-state, state: PartialDisruption}
  - {event: taint-added, taint: "node.kubernetes.io/unreachable:NoSchedule", min: 5, max: 5}
  - {event: taint-added, taint: "node.kubernetes.io/unreachable:NoExecute", after: 2m, never: true}
  - {metric: evictions, max: 2}
  - {metric: recoverySeconds, workload: web, never: true}
