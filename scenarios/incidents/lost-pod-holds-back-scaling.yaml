# A pod that is not ready counts as idle when the autoscaler would scale up. Once it is evicted it is
# left out, and the autoscaler goes further.
# Reported in kubernetes/kubernetes#62845; kubernetes/kubernetes#95560 has the present rule.
description: After a node is lost, load rises, and the pod on it holds back the pod autoscaler.
duration: 15m
nodePools:
  - {name: general, perZone: 3, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - name: web
    replicas: 3
    requests: {cpu: 1}
    load: {cpu: 1, capacity: 1}
    autoscale: {min: 3, max: 20, cpu: 50}
timeline:
  - {at: 1m, action: crash, nodes: [general-0]}
  - {at: 3m, action: load, workload: web, cpu: 1600m}
expect:
  # The two that serve run at 80%, against a target of 50%.
  - {event: workload-scaled, before: 6m40s, never: true}
  - {event: pod-evicted, workload: web, between: [400s, 416s]}
