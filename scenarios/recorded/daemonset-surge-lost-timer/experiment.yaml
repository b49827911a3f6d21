version: 1
name: daemonset-surge-lost-timer
description: Two surging pods turn Ready 5 s apart, and only the first sets the timer for minReadySeconds.
duration: 90s
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 2, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - name: agent
    kind: DaemonSet
    requests: {cpu: 100m}
    updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
    minReadySeconds: 10
timeline:
  - {at: 3s, action: disconnect, nodes: [w-a-1], for: 7s}
  - {at: 5s, action: rollout, workload: DaemonSet/default/agent}
