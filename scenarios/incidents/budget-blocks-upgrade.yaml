# The budget wants every pod healthy, so each eviction is refused, and asked for again every 5 s.
# Reported in kubernetes-sigs/kubespray#6281.
description: An upgrade's drain meets a disruption budget, and gives up after six minutes.
duration: 15m
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: quorum, replicas: 3, requests: {cpu: 1}, disruptionBudget: {minAvailable: 3}}
timeline:
  - {at: 1m, action: drain, pool: worker, timeout: 6m, rolling: {atATime: 1, downFor: 2m}}
expect:
  - {event: drain-failed, between: [7m, 7m]}
  - {event: drain-finished, never: true}
  - {metric: evictions, max: 0}
