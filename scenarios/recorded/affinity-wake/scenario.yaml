# Recorded on Kubernetes v1.34.3.
version: 1
name: "affinity-wake"
description: "Pods that require each other's company wait for their predecessors to go, and then for something to wake them."
duration: "60s"
controlPlane: {"flags":{"node-monitor-grace-period":"20s"},"kubernetesVersion":"1.34"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"2s","action":"drain","nodes":["w-a-0"]}
  - {"at":"10s","action":"taint","taint":"x:NoSchedule","nodes":["w-a-1"]}
  - {"at":"15s","action":"pressure","condition":"MemoryPressure","nodes":["w-a-1"]}
  - {"at":"20s","action":"disconnect","nodes":["w-a-3"]}
import: [cluster.yaml]
