# Tutorials teach all three, and a real API server refuses them. They run here with warnings; --strict refuses them too.
description: DoubleEqual, tolerationSeconds with a unit, and removing a toleration from a running pod.
duration: 5m
nodePools:
  - {name: worker, perZone: 2, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: any-case, replicas: 2, tolerations: [&any {key: team, operator: DoubleEqual, value: BLUE, effect: NoExecute}]}
  - {name: ten-seconds, replicas: 2, tolerations: [{key: team, operator: Exists, effect: NoExecute, tolerationSeconds: 10s}]}
timeline:
  - {at: 1m, action: taint, nodes: [worker-0], taint: "team=blue:NoExecute"}
  - {at: 3m, action: untolerate, workload: any-case, toleration: *any}
expect:
  - {event: pod-evicted, workload: ten-seconds, before: 75s, between: [70s, 71s]}
  # The scheduler ignores the seconds, so each successor goes back to that node, and is evicted in its turn.
  - {metric: evictions, workload: ten-seconds, min: 20}
  - {event: pod-evicted, workload: any-case, between: [3m, 3m1s]}
