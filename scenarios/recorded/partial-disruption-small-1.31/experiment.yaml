version: 1
name: partial-disruption-small-1.31
description: Seven of ten nodes fail; a small zone stops tainting until some return.
duration: 260s
controlPlane: {kubernetesVersion: '1.31'}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 10
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a]
workloads:
- name: web
  replicas: 10
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
timeline:
- at: 5s
  action: not-ready
  nodes: [w-a-0, w-a-1, w-a-2, w-a-3, w-a-4, w-a-5, w-a-6]
- at: 150s
  action: recover
  nodes: [w-a-0, w-a-1, w-a-2, w-a-3]
