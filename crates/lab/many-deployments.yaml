version: 1
name: many-deployments
duration: 70s
controlPlane:
  flags: {node-monitor-grace-period: 20s, default-unreachable-toleration-seconds: 10, default-not-ready-toleration-seconds: 10}
kubelet: {podStartup: 4s, podShutdown: 1s}
nodePools: [{name: w, zones: [a, b], perZone: 1, allocatable: {cpu: 16, memory: 32Gi}}]
workloads: [{name: app, count: 60, replicas: 2, requests: {cpu: 100m}}]
timeline: [{at: 3s, action: not-ready, nodes: [w-a-0]}]
