# A rebalance removes every worker whose labels do not match, whether or not a host is there to replace it.
description: A rebalance removes two hand-assigned workers, and leaves the pool short.
duration: 1h
hosts:
  - {name: prod, labels: {cpu: 4, memory: 16, env: prod}}
  - {name: borrowed, count: 2, labels: {cpu: 4, memory: 16, env: test}}
nodePools:
  - {name: default, perZone: 3, hostLabels: {env: prod}, provisioning: 10m, allocatable: {cpu: 4, memory: 16Gi}}
timeline:
  - {at: 1m, action: assign-host, host: borrowed, pool: default}
  - {at: 30m, action: rebalance, pool: default}
expect:
  - {event: host-released, min: 2, between: [30m, 30m]}
  - {metric: hostShortfall, min: 2, max: 2}
