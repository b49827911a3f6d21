# The autoscaler acts only once the replacements are Pending, so its boot time comes on top of the toleration.
description: A zone is lost and a second is out of stock, so the autoscaler grows the third.
duration: 30m
nodePools:
  - {name: general, zones: [a, b, c], perZone: 2, allocatable: {cpu: 4, memory: 16Gi}, autoscale: {max: 5, boot: 3m}, price: 0.2}
workloads:
  - {name: web, replicas: 12, requests: {cpu: 2}}
timeline:
  - {at: 1m, action: crash, zone: a}
  - {at: 1m, action: out-of-stock, zone: a}
  - {at: 1m, action: out-of-stock, zone: b}
expect:
  - {event: node-added, zone: c, min: 2, max: 2}
  - {metric: recoverySeconds, min: 9m, max: 10m}
