# The budget lets two pods go at a time, and each successor takes 45 s to start. Two minutes are not enough.
# Reported in aws/karpenter-provider-aws#5667.
description: Most of an application's spot nodes are reclaimed before its budget lets the drain finish.
duration: 15m
nodePools:
  - {name: spot, perZone: 10, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - {name: web, replicas: 20, requests: {cpu: 1}, startup: 45s, disruptionBudget: {minAvailable: 90%}}
timeline:
  - {at: 1m, action: reclaim, count: 6, notice: 2m}
expect:
  - {pods: serving, workload: web, before: 2m59s, min: 18}
  - {event: pod-evicted, reason: DeletionByPodGC, min: 5}
  - {metric: minServing, workload: web, max: 15}
