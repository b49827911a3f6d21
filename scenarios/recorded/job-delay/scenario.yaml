# Recorded on Kubernetes v1.34.3.
version: 1
name: "job-delay"
description: "A Job that still has ready pods keeps an evicted one until its delay is over, and a restart forgets the delay."
duration: "90s"
kubelet: {"podStartup":"2s","podShutdown":"3s"}
timeline:
  - {"at":"2s","action":"taint","taint":"maintenance:NoExecute","nodes":["w-a-0"],"for":"5s"}
  - {"at":"20s","action":"taint","taint":"maintenance:NoExecute","nodes":["w-a-0"],"for":"5s"}
  - {"at":"50s","action":"stop-controller-manager","for":"2s"}
  - {"at":"60s","action":"taint","taint":"maintenance:NoExecute","nodes":["w-a-0"],"for":"5s"}
controlPlane: {"kubernetesVersion":"1.34"}
import: [cluster.yaml]
