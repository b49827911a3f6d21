# Recorded on Kubernetes v1.34.3.
version: 1
name: "daemon-set-tainted"
description: "Four nodes get a taint that a DaemonSet does not tolerate; its controller races taint eviction to the pods."
duration: "20s"
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"2s","action":"taint","taint":"maintenance:NoExecute","for":"8s"}
controlPlane: {"kubernetesVersion":"1.34"}
import: [cluster.yaml]
