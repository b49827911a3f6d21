version: 1
name: affinity-wake
description: Pods that require each other's company wait for their predecessors to go, and then for something to wake them.
duration: 60s
controlPlane:
  flags: {node-monitor-grace-period: 20s}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 4, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - name: pair
    replicas: 2
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 100, preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [w-a-0]}]}}
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: pair}}}
  - {name: other, kind: Pod, nodeName: w-a-3}
timeline:
  - {at: 2s, action: drain, nodes: [w-a-0]}
  - {at: 10s, action: taint, taint: "x:NoSchedule", nodes: [w-a-1]}
  - {at: 15s, action: pressure, condition: MemoryPressure, nodes: [w-a-1]}
  - {at: 20s, action: disconnect, nodes: [w-a-3]}
