# Recorded on Kubernetes v1.31.4.
version: 1
name: "not-ready-1.31"
description: "A kubelet reports Ready=False; only the not-ready tolerations count."
duration: "130s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"not-ready","nodes":["w-a-0"],"for":"100s"}
import: [cluster.yaml]
