version: 1
name: many-pending
duration: 70s
controlPlane:
  flags: {node-monitor-grace-period: 20s, default-unreachable-toleration-seconds: 10, default-not-ready-toleration-seconds: 10}
kubelet: {podStartup: 4s, podShutdown: 1s}
nodePools: [{name: w, zones: [a, b], perZone: 2, allocatable: {cpu: 10, memory: 32Gi}}]
workloads: [{name: web, replicas: 10, requests: {cpu: 100m}}]
timeline:
  - {at: 1s, action: cordon, for: 44s}
  - {at: 3s, action: scale, workload: web, replicas: 310}
