version: 1
name: rate-limit-1.31
description: Six of twenty nodes fail at once; NoExecute taints follow at the zone's rate.
duration: 170s
controlPlane: {kubernetesVersion: '1.31'}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 20
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a]
workloads:
- name: web
  replicas: 20
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
timeline:
- at: 5s
  action: disconnect
  nodes: [w-a-0, w-a-1, w-a-2, w-a-3, w-a-4, w-a-5]
