# Recorded on Kubernetes v1.34.3.
version: 1
name: "force-delete"
description: "A StatefulSet pod is stuck on a silent node until it is deleted by force."
duration: "60s"
controlPlane: {"flags":{"node-monitor-grace-period":"20s","default-unreachable-toleration-seconds":10},"kubernetesVersion":"1.34"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"2s","action":"disconnect","nodes":["w-a-0"]}
  - {"at":"50s","action":"force-delete","workload":"db"}
import: [cluster.yaml]
