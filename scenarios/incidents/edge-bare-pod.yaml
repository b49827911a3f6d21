# A pod with no controller is never made again.
# Reported in openyurtio/openyurt#267.
description: An edge node's link drops, and its bare pod is gone for good when the link returns.
duration: 10m
nodePools:
  - {name: edge, perZone: 3, allocatable: {cpu: 2, memory: 4Gi}}
workloads:
  - name: sensor
    kind: Pod
    nodeName: edge-0
    tolerations:
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
timeline:
  - {at: 1m, action: disconnect, nodes: [edge-0], for: 2m}
expect:
  - {event: pod-evicted, workload: sensor, between: [104s, 121s]}
  - {metric: recoverySeconds, workload: sensor, never: true}
