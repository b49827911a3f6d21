version: 1
name: restart-taints-again
description: A new controller manager lifts the NoExecute taints and queues the same nodes in its first pass.
duration: 60s
controlPlane:
  flags: {default-not-ready-toleration-seconds: 20}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 4, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - {name: web, replicas: 4}
timeline:
  - {at: 2s, action: not-ready, nodes: [w-a-0, w-a-1]}
  - {at: 19s, action: stop-controller-manager, for: 4s}
