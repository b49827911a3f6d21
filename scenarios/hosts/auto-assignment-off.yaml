# The pool got its third worker by hand. That turned auto assignment off, and nobody rebalanced the pool afterwards.
description: The same outage as repair-from-spares, but the spares are never taken.
duration: 1h
hosts:
  - &host {name: host, count: 2, labels: {cpu: 4, memory: 16}, allocatable: {cpu: 4, memory: 16Gi}}
  - {<<: *host, name: spare, state: detached}
  - {name: odd, labels: {cpu: 6, memory: 16}, allocatable: {cpu: 4, memory: 16Gi}}
nodePools:
  - {name: default, perZone: 3, hostLabels: {cpu: 4}, provisioning: 10m, repair: {after: 10m}}
workloads:
  - {name: web, replicas: 3, requests: {cpu: 3}}
  - {name: agent, kind: DaemonSet, requests: {cpu: 100m}}
timeline:
  - {at: 1m, action: assign-host, host: odd, pool: default}
  - {at: 12m, action: attach-host, host: spare}
  - {at: 15m, action: crash, nodes: [host-0]}
expect:
  - {event: host-assigned, after: 2m, never: true}
  - {metric: recoverySeconds, workload: web, never: true}
  - {metric: hostShortfall, min: 1, max: 1}
