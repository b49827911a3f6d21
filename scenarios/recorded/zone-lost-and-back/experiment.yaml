version: 1
name: zone-lost-and-back
description: A zone is cut off, and returns before all its nodes have lost their pods.
duration: 97s
controlPlane:
  flags: {node-monitor-grace-period: 25s, default-unreachable-toleration-seconds: 12}
kubelet: {podStartup: 4s, podShutdown: 1s}
nodePools: [{name: w, zones: [a, b], perZone: 4, allocatable: {cpu: 4, memory: 16Gi}}]
workloads:
  - {name: web, replicas: 8, requests: {cpu: 500m}}
  - {name: api, replicas: 4, requests: {cpu: 1}}
  - {name: db, kind: StatefulSet, replicas: 2, requests: {cpu: 500m}}
  - {name: batch, kind: Job, replicas: 4, requests: {cpu: 250m}}
timeline: [{at: 3s, action: disconnect, zone: a, for: 75s}]
