# Pending pods count as idle too, so the count says how many pods the load needs, and not whether
# they run. An alert on an autoscaler at its maximum never fires.
description: Load triples and the nodes are full. The autoscaler is content far below its maximum.
duration: 20m
nodePools:
  - {name: general, perZone: 2, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - name: web
    requests: {cpu: 1}
    load: {cpu: 3, capacity: 1}
    autoscale: {min: 2, max: 100, cpu: 50}
timeline:
  - {at: 2m, action: load, workload: web, cpu: 9}
expect:
  - {metric: pendingAtEnd, min: 6, max: 8}
  - {event: workload-scaled, after: 5m, never: true}
  - {metric: servedShare, max: 90%}
