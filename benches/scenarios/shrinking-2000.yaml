version: 1
name: shrinking-2000
description: The Cluster Autoscaler drains most of a large, underused cluster, one node at a time.
duration: 1d
clusterAutoscaler: {}
nodePools:
  - {name: general, zones: [a, b], perZone: 1000, allocatable: {cpu: 8}, autoscale: {min: 1, max: 1000}}
workloads:
  - {name: app, count: 2000, replicas: 2, requests: {cpu: 500m}}
expect:
  - {metric: pendingAtEnd, max: 0}
  - {metric: evictions, min: 3000}
