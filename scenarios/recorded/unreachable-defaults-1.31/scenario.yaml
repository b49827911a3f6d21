# Recorded on Kubernetes v1.31.4.
version: 1
name: "unreachable-defaults-1.31"
description: "One node is cut off for seven minutes; every kind of workload and toleration is on it."
duration: "440s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"disconnect","nodes":["w-a-0"],"for":"415s"}
import: [cluster.yaml]
