# Recorded on Kubernetes v1.31.4.
version: 1
name: "zone-spread-1.31"
description: "Hard zone spread after a zone is lost, with and without nodeTaintsPolicy, and soft spread."
duration: "150s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"disconnect","for":"120s","zone":"a"}
import: [cluster.yaml]
