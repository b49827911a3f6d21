# For each taint only the first matching toleration counts, not the shortest.
description: A broad toleration comes first, so the short one after it never applies.
duration: 30m
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - name: shadowed
    replicas: 3
    tolerations:
      - {operator: Exists, effect: NoExecute, tolerationSeconds: 900}
      - &short {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
  - {name: plain, replicas: 3, tolerations: [*short]}
timeline:
  - {at: 0s, action: crash, nodes: [worker-0]}
expect:
  - {event: pod-evicted, workload: plain, between: [69s, 86s]}
  - {event: pod-evicted, workload: shadowed, between: [939s, 956s]}
