# Recorded on Kubernetes v1.34.3.
version: 1
name: "drain-in-turn"
description: "One kubectl drains three nodes in turn, and gives up on the second, where a budget holds a pod."
duration: "50s"
kubelet: {"podStartup":"2s","podShutdown":"3500ms"}
timeline:
  - {"at":"2s","action":"drain","nodes":["w-a-0","w-a-1","w-a-2"],"timeout":"15s"}
controlPlane: {"kubernetesVersion":"1.34"}
import: [cluster.yaml]
