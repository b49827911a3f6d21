# The autoscaler counts the unready nodes of the whole cluster, those that it does not manage too.
# Reported in kubernetes/autoscaler#10161.
description: Half of the nodes are cut off, none of them the autoscaler's, and a healthy pool cannot grow.
duration: 45m
clusterAutoscaler: {version: "1.30"}
nodePools:
  - {name: scaled, zones: [a], perZone: 10, allocatable: {cpu: 4, memory: 16Gi}, autoscale: {max: 20, boot: 3m}}
  - {name: fleet, zones: [b], perZone: 10, allocatable: {cpu: 2, memory: 8Gi}}
workloads:
  - {name: web, replicas: 10, requests: {cpu: 3}}
timeline:
  - {at: 1m, action: disconnect, pool: fleet, for: 30m}
  - {at: 5m, action: scale, workload: web, replicas: 12}
expect:
  - {event: autoscaler-halted, between: [100s, 130s]}
  - {event: node-ordered, min: 2, between: [31m, 31m30s]}
  - {event: pod-ready, workload: web, min: 2, between: [34m10s, 34m45s]}
