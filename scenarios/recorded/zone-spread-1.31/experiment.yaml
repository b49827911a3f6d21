version: 1
name: zone-spread-1.31
description: Hard zone spread after a zone is lost, with and without nodeTaintsPolicy, and soft spread.
duration: 150s
controlPlane: {kubernetesVersion: '1.31'}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 2
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a, b, c]
workloads:
- name: hard
  replicas: 6
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 10}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: hard}
- name: honor
  replicas: 6
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 10}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels: {app: honor}
    nodeTaintsPolicy: Honor
- name: soft
  replicas: 6
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 10}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app: soft}
timeline:
- {at: 5s, action: disconnect, for: 120s, zone: a}
