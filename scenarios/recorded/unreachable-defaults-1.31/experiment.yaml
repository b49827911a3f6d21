version: 1
name: unreachable-defaults-1.31
description: One node is cut off for seven minutes; every kind of workload and toleration is on it.
duration: 440s
controlPlane: {kubernetesVersion: '1.31'}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 3
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a]
workloads:
- name: default
  replicas: 1
  requests: {cpu: 100m, memory: 128Mi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [w-a-0]
- name: ten-seconds
  replicas: 1
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 10}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [w-a-0]
- name: forever
  replicas: 1
  requests: {cpu: 100m, memory: 128Mi}
  tolerations:
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [w-a-0]
- name: db
  kind: StatefulSet
  replicas: 1
  requests: {cpu: 100m, memory: 128Mi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [w-a-0]
- name: agent
  kind: DaemonSet
  requests: {cpu: 100m, memory: 128Mi}
- name: bare
  kind: Pod
  requests: {cpu: 100m, memory: 128Mi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [w-a-0]
timeline:
- at: 5s
  action: disconnect
  nodes: [w-a-0]
  for: 415s
