version: 1
name: jobs-1.31
description: Job pods on a lost node under both replacement policies.
duration: 170s
controlPlane: {kubernetesVersion: '1.31'}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: w
  perZone: 3
  allocatable: {cpu: 8, memory: 32Gi}
  zones: [a]
workloads:
- name: eager
  kind: Job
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
- name: careful
  kind: Job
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
  podReplacementPolicy: Failed
timeline:
- at: 5s
  action: disconnect
  nodes: [w-a-0]
  for: 120s
