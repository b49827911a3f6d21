# Recorded on Kubernetes v1.31.4.
version: 1
name: "rate-limit-1.31"
description: "Six of twenty nodes fail at once; NoExecute taints follow at the zone's rate."
duration: "170s"
controlPlane: {"kubernetesVersion":"1.31"}
kubelet: {"podStartup":"2s","podShutdown":"1s"}
timeline:
  - {"at":"5s","action":"disconnect","nodes":["w-a-0","w-a-1","w-a-2","w-a-3","w-a-4","w-a-5"]}
import: [cluster.yaml]
