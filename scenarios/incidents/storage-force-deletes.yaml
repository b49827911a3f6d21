# The storage system deletes a pod on a dead node once its grace period is over, and releases the
# volume. The times to detach and attach are the report's. Without `remedies` it never recovers.
# Reported in longhorn/longhorn#2178.
description: Longhorn frees a pod and its volume from a dead node, and it serves again in under three minutes.
duration: 15m
controlPlane:
  flags: {node-monitor-grace-period: 40s, default-unreachable-toleration-seconds: 0}
nodePools:
  - {name: old, perZone: 1, allocatable: {cpu: 8, memory: 32Gi}}
  - {name: other, perZone: 2, allocatable: {cpu: 2, memory: 8Gi}}
workloads:
  - {name: store, requests: {cpu: 1, memory: 1Gi}, volume: regional, terminationGracePeriodSeconds: 2}
remedies:
  - {action: force-delete, after: 12s, afterGrace: true, releaseVolumes: true}
volumes: {detach: 28s, attach: 40s}
timeline:
  - {at: 0s, action: crash, pool: old}
expect:
  - {event: pod-scheduled, workload: store, between: [30s, 46s]}
  - {metric: recoverySeconds, min: 2m, max: 3m20s}
