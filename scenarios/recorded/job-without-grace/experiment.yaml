version: 1
name: job-without-grace
description: A Job's pod with no grace period is still not Failed until its kubelet says so.
duration: 80s
controlPlane:
  flags: {node-monitor-grace-period: 20s, default-unreachable-toleration-seconds: 7}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 3, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - {name: batch, kind: Job, replicas: 3, hostPorts: [8080], podReplacementPolicy: Failed, terminationGracePeriodSeconds: 0}
timeline:
  - {at: 2s, action: disconnect, nodes: [w-a-0], for: 55s}
