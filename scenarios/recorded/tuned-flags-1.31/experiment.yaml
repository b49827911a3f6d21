version: 1
name: tuned-flags-1.31
description: Fast failover settings.
duration: 110s
controlPlane:
  kubernetesVersion: '1.31'
  flags: {node-monitor-period: 2s, node-monitor-grace-period: 20s, node-eviction-rate: 0.5, default-unreachable-toleration-seconds: 30,
    default-not-ready-toleration-seconds: 30}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 12
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a]
workloads:
- name: web
  replicas: 12
  requests: {cpu: 100m, memory: 128Mi}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
timeline:
- at: 5s
  action: disconnect
  nodes: [w-a-0, w-a-1, w-a-2, w-a-3, w-a-4]
