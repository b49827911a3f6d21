# Each node is cordoned, drained within the budget, restarted and uncordoned before the next.
description: An upgrade rolls through six nodes, two at a time, and the service never falls below its budget.
duration: 30m
nodePools:
  - {name: general, zones: [a, b, c], perZone: 2, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - {name: web, replicas: 12, needed: 10, requests: {cpu: 1}, startup: {uniform: {min: 10s, max: 30s}}, disruptionBudget: {maxUnavailable: 2}}
timeline:
  - {at: 1m, action: drain, pool: general, rolling: {atATime: 2, downFor: 3m}}
expect:
  - {event: drain-finished, min: 6, max: 6}
  - {metric: uptime, min: 100%}
