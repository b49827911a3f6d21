version: 1
name: daemon-set-tainted
description: Four nodes get a taint that a DaemonSet does not tolerate; its controller races taint eviction to the pods.
duration: 20s
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 4, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - {name: agent, kind: DaemonSet}
timeline:
  - {at: 2s, action: taint, taint: "maintenance:NoExecute", for: 8s}
