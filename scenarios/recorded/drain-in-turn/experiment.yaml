version: 1
name: drain-in-turn
description: One kubectl drains three nodes in turn, and gives up on the second, where a budget holds a pod.
duration: 50s
kubelet: {podStartup: 2s, podShutdown: 3500ms}
nodePools:
  - {name: w, zones: [a], perZone: 4, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - {name: web, replicas: 4}
  - {name: single, nodeSelector: {kubernetes.io/hostname: w-a-1}, disruptionBudget: {minAvailable: 1}}
timeline:
  - {at: 2s, action: drain, nodes: [w-a-0, w-a-1, w-a-2], timeout: 15s}
