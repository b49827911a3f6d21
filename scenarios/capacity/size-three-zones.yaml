# Try: evictsim plan example:size-three-zones --minimize nodePools.general.perZone=1..20 --seeds 20
# The pods ask for 120 CPUs and a node holds 8, so on paper the two zones that are left need 8 nodes each.
# But the scheduler spreads pods evenly, and that leaves gaps too small for a 2-CPU pod.
description: How many nodes does each of three zones need to bear the loss of one?
duration: 1h
nodePools:
  - {name: general, zones: [a, b, c], perZone: 9, allocatable: {cpu: 8, memory: 32Gi}, price: 0.34}
workloads:
  - {name: api, replicas: 30, needed: 18, requests: {cpu: 2, memory: 4Gi}}
  - {name: web, replicas: 60, needed: 36, requests: {cpu: 1, memory: 2Gi}}
timeline:
  - {at: 1m, action: crash, zone: a}
expect:
  - {metric: pendingAtEnd, max: 0}
  - {metric: recoverySeconds, max: 10m}
