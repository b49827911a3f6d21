# Recorded on Kubernetes v1.31.4.
version: 1
name: "all-zones-down-1.31"
description: "The last healthy zone fails too: the controller lifts its taints and stands down until that zone returns."
duration: "310s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"disconnect","zone":"a"}
  - {"at":"105s","action":"not-ready","for":"55s","zone":"b"}
import: [cluster.yaml]
