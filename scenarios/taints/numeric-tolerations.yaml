# Gt matches a taint whose value is above the toleration's. It needs 1.35 and a feature gate.
description: Pods leave a node whose service level drops below what they accept.
duration: 5m
controlPlane:
  kubernetesVersion: "1.35"
  flags: {feature-gates: TaintTolerationComparisonOperators=true}
nodePools:
  - {name: worker, perZone: 2, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: strict, replicas: 2, tolerations: [{key: sla, operator: Gt, value: "950", effect: NoExecute}]}
  - {name: easy, replicas: 2, tolerations: [{key: sla, operator: Gt, value: "800", effect: NoExecute}]}
timeline:
  - {at: 1m, action: taint, nodes: [worker-0], taint: "sla=900:NoExecute"}
expect:
  - {metric: evictions, workload: strict, min: 1}
  - {metric: evictions, workload: easy, max: 0}
