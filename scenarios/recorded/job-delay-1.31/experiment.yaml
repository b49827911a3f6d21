version: 1
name: job-delay-1.31
description: Before 1.32 a Job lets go of an evicted pod at once, although it waits to replace it.
duration: 90s
kubelet: {podStartup: 2s, podShutdown: 3s}
nodePools:
  - {name: w, zones: [a], perZone: 2, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - name: batch
    kind: Job
    replicas: 2
    hostPorts: [8080]
timeline:
  - {at: 2s, action: taint, taint: "maintenance:NoExecute", nodes: [w-a-0], for: 5s}
  - {at: 20s, action: taint, taint: "maintenance:NoExecute", nodes: [w-a-0], for: 5s}
  - {at: 50s, action: stop-controller-manager, for: 2s}
  - {at: 60s, action: taint, taint: "maintenance:NoExecute", nodes: [w-a-0], for: 5s}
