# The Cluster Autoscaler does nothing while more than 45% of the nodes are unready. One zone of three
# stays below that, and one of two does not.
description: With two zones, losing one halts the Cluster Autoscaler just when it is needed.
duration: 90m
clusterAutoscaler: {version: "1.34"}
nodePools:
  - {name: general, zones: [a, b], perZone: 5, allocatable: {cpu: 4, memory: 16Gi}, autoscale: {max: 20, boot: 2m}}
workloads:
  - {name: web, replicas: 30, requests: {cpu: 1200m, memory: 2Gi}}
timeline:
  - {at: 1m, action: crash, zone: a, for: 1h}
expect:
  - {event: autoscaler-halted, between: [100s, 130s]}
  - {event: node-ordered, before: 61m, never: true}
  - {metric: recoverySeconds, min: 1h}
