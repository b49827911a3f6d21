version: 1
name: crowded-drain
description: A node with sixty pods is drained at the pace of kubectl's request budget.
duration: 40s
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
- name: old
  zones: &id001 [a]
  perZone: 1
  allocatable: {cpu: 16, memory: 32Gi}
- name: new
  zones: *id001
  perZone: 2
  allocatable: {cpu: 8, memory: 32Gi}
workloads:
- name: web
  replicas: 60
  requests: {cpu: 100m, memory: 128Mi}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: pool
            operator: In
            values: [old]
timeline:
- at: 5s
  action: drain
  nodes: [old-a-0]
