# The autoscaler has no samples from the lost pods, and on the way up it counts them as idle. Eight
# busy pods and four idle ones have the same mean as before.
description: A zone is lost at steady load. The survivors are overloaded, and the autoscaler adds nothing.
duration: 15m
nodePools:
  - {name: general, zones: [a, b, c], perZone: 2, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - name: web
    replicas: 12
    requests: {cpu: 1}
    load: {cpu: 9, capacity: 1}
    autoscale: {min: 3, max: 30, cpu: 75}
timeline:
  - {at: 1m, action: crash, zone: a}
expect:
  - {event: workload-scaled, never: true}
  - {metric: overloadSeconds, min: 5m, max: 7m}
  - {metric: uptime, min: 100%}
