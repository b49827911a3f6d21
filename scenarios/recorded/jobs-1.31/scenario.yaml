# Recorded on Kubernetes v1.31.4.
version: 1
name: "jobs-1.31"
description: "Job pods on a lost node under both replacement policies."
duration: "170s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"disconnect","nodes":["w-a-0"],"for":"120s"}
import: [cluster.yaml]
