# A NodePool's default budget lets a tenth of its nodes be disrupted at once, and a node that is not
# Ready uses that up. Its own pods have not left, so it is not removed either.
description: One cut-off node keeps Karpenter from removing five empty ones.
duration: 2h
karpenter: {}
nodePools:
  - {name: general, zones: [a], perZone: 8, allocatable: {cpu: 4, memory: 16Gi}, price: 0.2, autoscale: {max: 20, boot: 1m}}
workloads:
  - {name: batch, replicas: 8, requests: {cpu: 3}}
timeline:
  - {at: 1m, action: disconnect, nodes: [general-a-0], for: 90m}
  - {at: 3m, action: scale, workload: batch, replicas: 2}
expect:
  - {event: node-removed, before: 91m, never: true}
  - {event: node-removed, min: 6, between: [91m, 100m]}
