# Recorded on Kubernetes v1.31.4.
version: 1
name: "preemption-1.31"
description: "A preempted pod's replacement is woken by the returning node only once there is room on it."
duration: "100s"
controlPlane: {"flags":{"default-unreachable-toleration-seconds":10},"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"disconnect","nodes":["w-a-0"],"for":"80s"}
import: [cluster.yaml]
