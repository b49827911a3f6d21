# The cloud accepts the order and delivers nothing. The autoscaler counts the machine as on its way
# until max-node-provision-time is over, and only then backs off and asks the other group.
# Reported in kubernetes/autoscaler#3490.
description: A pod waits five minutes for a spot machine that never comes, and then for another to boot.
duration: 20m
clusterAutoscaler:
  version: "1.30"
  flags: {expander: priority, max-node-provision-time: 5m}
  priorities: {50: [spot.*], 10: [.*]}
nodePools:
  - {name: spot, zones: [a], perZone: 1, allocatable: {cpu: 4, memory: 16Gi}, autoscale: {max: 5, boot: 3m}}
  - {name: fallback, zones: [a], perZone: 0, allocatable: {cpu: 4, memory: 16Gi}, autoscale: {max: 5, boot: 3m}}
workloads:
  - {name: worker, requests: {cpu: 3}}
timeline:
  - {at: 0s, action: out-of-stock, pool: spot}
  - {at: 1m, action: scale, workload: worker, replicas: 2}
expect:
  - {event: node-ordered, pool: spot, between: [61s, 72s]}
  - {event: group-backed-off, pool: spot, between: [6m1s, 6m12s]}
  - {event: node-ordered, pool: fallback, between: [6m11s, 6m22s]}
  - {event: pod-ready, workload: worker, between: [9m21s, 9m33s]}
