# Try: evictsim sweep example:autoscalers-compared
# The Cluster Autoscaler finds the lost zone's group unhealthy and grows the others. Afterwards it keeps
# the extra nodes, since they are well filled. Karpenter has no groups: each launch that falls in the
# lost zone costs a quarter of an hour, but it gives back what it no longer needs.
description: One of three zones is lost for two hours, with no autoscaler, the Cluster Autoscaler or Karpenter.
duration: 4h
nodeAutoscaler: cluster-autoscaler
instanceTypes:
  - {name: medium, allocatable: {cpu: 4, memory: 16Gi}, price: 0.2}
  - {name: large, allocatable: {cpu: 8, memory: 32Gi}, price: 0.4}
nodePools:
  - name: general
    zones: [a, b, c]
    perZone: 4
    allocatable: {cpu: 4, memory: 16Gi}
    labels: {node.kubernetes.io/instance-type: medium}
    autoscale: {min: 4, max: 10, boot: 2m}
objects:
  - apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: general}
    spec:
      limits: {cpu: 120}
      disruption: {consolidateAfter: 10m}
workloads:
  - {name: web, replicas: 36, requests: {cpu: 1200m, memory: 2Gi}}
timeline:
  - {at: 10m, action: crash, zone: a, for: 2h}
sweep:
  vary:
    nodeAutoscaler: [none, cluster-autoscaler, karpenter]
  seeds: 100
expect:
  - {metric: recoverySeconds, max: 15m}
