version: 1
name: preemption-1.31
description: A preempted pod's replacement is woken by the returning node only once there is room on it.
duration: 100s
controlPlane:
  flags: {default-unreachable-toleration-seconds: 10}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 3, allocatable: {cpu: 2, memory: 16Gi}}
objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
workloads:
  - name: critical
    priorityClassName: high
    requests: {cpu: 1500m}
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 100, preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [w-a-0]}]}}
  - {name: batch, replicas: 2, requests: {cpu: 1500m}}
timeline:
  - {at: 5s, action: disconnect, nodes: [w-a-0], for: 80s}
