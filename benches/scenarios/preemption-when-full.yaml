description: A full cluster of 5,000 nodes loses a zone, and 20,000 pods each preempt another.
duration: 6h
controlPlane:
  flags: {node-eviction-rate: 1}
nodePools:
  - {name: general, zones: [a, b, c, d], perZone: 1250, allocatable: {cpu: 30, memory: 128Gi}}
workloads:
  - {name: high, count: 800, replicas: 100, requests: {cpu: 1, memory: 1Gi}, priority: 1000}
  - {name: low, count: 700, replicas: 100, requests: {cpu: 1, memory: 1Gi}}
timeline:
  - {at: 10m, action: crash, zone: a}
expect:
  - {metric: pendingAtEnd, min: 37000}
