# The Deployments come back in the other zones after the grace period and the five-minute toleration.
# The StatefulSet's pod cannot be replaced until its kubelet confirms that the old one is gone.
description: One of three zones is lost for a quarter of an hour.
duration: 30m
nodePools:
  - {name: general, zones: [a, b, c], perZone: 6, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - {name: web, replicas: 60, needed: 36, requests: {cpu: 500m, memory: 1Gi}}
  - {name: api, replicas: 24, needed: 12, requests: {cpu: 1, memory: 2Gi}}
  - {name: db, kind: StatefulSet, replicas: 3, needed: 2, requests: {cpu: 2, memory: 8Gi}, volume: zonal}
timeline:
  - {at: 1m, action: crash, zone: a, for: 15m}
expect:
  - {metric: recoverySeconds, workload: web, min: 6m, max: 7m30s}
  - {metric: recoverySeconds, workload: db, min: 15m, max: 16m}
  - {metric: uptime, min: 100%}
