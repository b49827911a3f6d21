# Recorded on Kubernetes v1.34.3.
version: 1
name: "job-without-grace"
description: "A Job's pod with no grace period is still not Failed until its kubelet says so."
duration: "80s"
controlPlane: {"flags":{"node-monitor-grace-period":"20s","default-unreachable-toleration-seconds":7},"kubernetesVersion":"1.34"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"2s","action":"disconnect","nodes":["w-a-0"],"for":"55s"}
import: [cluster.yaml]
