# The taint goes when the node returns, and that cancels every timer.
description: A node is away for four minutes, which is within the default toleration.
duration: 15m
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 6, requests: {cpu: 500m}}
  - {name: agent, kind: DaemonSet}
timeline:
  - {at: 1m, action: disconnect, nodes: [worker-0], for: 4m}
expect:
  - {event: taint-added, taint: "node.kubernetes.io/unreachable:NoExecute"}
  - {event: pod-evicted, never: true}
  - {metric: recoverySeconds, workload: web, min: 3m, max: 3m25s}
