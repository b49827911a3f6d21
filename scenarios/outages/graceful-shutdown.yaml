# The kubelet ends its pods and says so before the machine goes off, so nobody waits for a timeout.
description: With graceful node shutdown, a planned power-off costs seconds.
duration: 10m
kubelet: {shutdownGracePeriod: 30s, shutdownGracePeriodCriticalPods: 10s}
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 6, requests: {cpu: 500m}}
timeline:
  - {at: 1m, action: shutdown, nodes: [worker-0]}
expect:
  - {metric: recoverySeconds, max: 15s}
  - {metric: blackholeSeconds, max: 0}
