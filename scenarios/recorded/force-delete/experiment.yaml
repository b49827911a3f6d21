version: 1
name: force-delete
description: A StatefulSet pod is stuck on a silent node until it is deleted by force.
duration: 60s
controlPlane:
  flags: {node-monitor-grace-period: 20s, default-unreachable-toleration-seconds: 10}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 3, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - {name: db, kind: StatefulSet, replicas: 3}
timeline:
  - {at: 2s, action: disconnect, nodes: [w-a-0]}
  - {at: 50s, action: force-delete, workload: db}
