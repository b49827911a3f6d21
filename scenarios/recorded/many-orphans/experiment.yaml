version: 1
name: many-orphans
description: A node with ninety pods is deleted; the garbage collector removes them one at a time.
duration: 110s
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
  replicas: 90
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
  action: delete-node
  nodes: [old-a-0]
