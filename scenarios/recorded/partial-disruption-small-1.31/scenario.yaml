# Recorded on Kubernetes v1.31.4.
version: 1
name: "partial-disruption-small-1.31"
description: "Seven of ten nodes fail; a small zone stops tainting until some return."
duration: "260s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"not-ready","nodes":["w-a-0","w-a-1","w-a-2","w-a-3","w-a-4","w-a-5","w-a-6"]}
  - {"at":"150s","action":"recover","nodes":["w-a-0","w-a-1","w-a-2","w-a-3"]}
import: [cluster.yaml]
