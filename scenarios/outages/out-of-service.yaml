# The taint tells the control plane that the machine is off: its pods are removed and their volumes detached at once.
description: The out-of-service taint frees a StatefulSet from a dead node.
duration: 15m
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: db, kind: StatefulSet, replicas: 3, requests: {cpu: 1}, volume: regional}
timeline:
  - {at: 1m, action: crash, nodes: [worker-0]}
  - {at: 3m, action: taint, nodes: [worker-0], taint: "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"}
expect:
  - {metric: recoverySeconds, workload: db, min: 2m10s, max: 2m35s}
  - {metric: terminatingAtEnd, max: 0}
