# The pool is full, so the lost pod is Pending until the repair policy has brought in a spare.
# auto-assignment-off.yaml is the same outage after one hand assignment.
description: A failed worker is replaced from the spare hosts.
duration: 1h
hosts:
  - {name: host, count: 5, labels: {cpu: 4, memory: 16}, allocatable: {cpu: 4, memory: 16Gi}}
nodePools:
  - {name: default, perZone: 3, hostLabels: {cpu: 4}, provisioning: 10m, repair: {after: 10m}}
workloads:
  - {name: web, replicas: 3, requests: {cpu: 3}}
  - {name: agent, kind: DaemonSet, requests: {cpu: 100m}}
timeline:
  - {at: 15m, action: crash, nodes: [host-0]}
expect:
  - {event: host-assigned, host: host-3}
  - {metric: recoverySeconds, workload: web, min: 20m, max: 22m}
  - {metric: hostShortfall, max: 0}
