# Nothing rolls back at the progress deadline. A Deployment shares new replicas among its
# ReplicaSets by their sizes, so a third of them go to the revision that cannot run.
description: A rollout is stuck when more replicas are needed, and some of those never start.
duration: 30m
nodePools:
  - {name: general, perZone: 6, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 8, requests: {cpu: 1, memory: 1Gi}}
timeline:
  - {at: 1m, action: rollout, workload: web, requests: {memory: 20Gi}}
  - {at: 15m, action: scale, workload: web, replicas: 16}
expect:
  - {event: rollout-stalled, before: 15m, between: [11m, 12m]}
  - {pods: serving, after: 16m, min: 12, max: 12}
  - {metric: openRollouts, min: 1}
