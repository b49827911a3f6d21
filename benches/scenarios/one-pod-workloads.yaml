description: 10,000 workloads of one pod, each with a disruption budget, lose a zone and are then drained.
duration: 12h
nodePools:
  - {name: general, zones: [a, b, c, d], perZone: 125, allocatable: {cpu: 32, memory: 128Gi}}
workloads:
  - {name: app, count: 10000, requests: {cpu: 500m, memory: 1Gi}, disruptionBudget: {maxUnavailable: 1}}
timeline:
  - {at: 10m, action: crash, zone: a}
  - {at: 2h, action: drain, zone: b}
expect:
  - {metric: pendingAtEnd, max: 0}
