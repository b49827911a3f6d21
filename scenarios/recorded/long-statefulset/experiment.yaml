version: 1
name: long-statefulset
duration: 110s
controlPlane:
  flags: {node-monitor-grace-period: 20s, default-unreachable-toleration-seconds: 10, default-not-ready-toleration-seconds: 10}
kubelet: {podStartup: 1s, podShutdown: 1s}
nodePools: [{name: w, zones: [a, b], perZone: 2, allocatable: {cpu: 16, memory: 32Gi}}]
workloads:
  - {name: db, kind: StatefulSet, replicas: 60, requests: {cpu: 100m}}
  - {name: batch, kind: Job, replicas: 20, backoffLimit: 100, requests: {cpu: 100m}}
timeline:
  - {at: 3s, action: drain, nodes: [w-a-0]}
  - {at: 33s, action: drain, nodes: [w-b-0]}
