# The nodes are replaced by ones with the same hardware, of which 400m more is reserved for the system.
# Reported in dfds/postmortems, PM2025-001.
description: More of each node is reserved, and a large pod no longer fits anywhere.
duration: 45m
nodePools:
  - {name: old, perZone: 3, allocatable: {cpu: 3900m, memory: 15Gi}}
  - {name: new, perZone: 0, allocatable: {cpu: 3500m, memory: 14Gi}, provisioning: 2m}
workloads:
  - {name: large, requests: {cpu: 3700m, memory: 8Gi}}
  - {name: web, replicas: 6, requests: {cpu: 500m, memory: 1Gi}}
timeline:
  - {at: 1m, action: resize, pool: new, perZone: 3}
  - {at: 5m, action: drain, pool: old}
expect:
  - {pods: pending, workload: large, after: 6m, min: 1}
  - {metric: recoverySeconds, workload: web, max: 30s}
