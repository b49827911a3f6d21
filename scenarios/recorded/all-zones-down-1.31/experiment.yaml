version: 1
name: all-zones-down-1.31
description: 'The last healthy zone fails too: the controller lifts its taints and stands down until that zone returns.'
duration: 310s
controlPlane: {kubernetesVersion: '1.31'}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 2
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a, b]
workloads:
- name: web
  replicas: 4
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 90}
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 90}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: web}
timeline:
- {at: 5s, action: disconnect, zone: a}
- {at: 105s, action: not-ready, for: 55s, zone: b}
