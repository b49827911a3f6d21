# 30% is too few to trip the 55% brake, so pods that run perfectly well are evicted, and are killed when the link returns.
# Reported in kubernetes-retired/kube-aws#598 and kubernetes/kubernetes#48638.
description: Three of ten kubelets lose the API server for 15 minutes while their pods keep running.
duration: 30m
nodePools:
  - {name: worker, perZone: 10, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: web, replicas: 20, requests: {cpu: 500m}}
timeline:
  - {at: 1m, action: disconnect, percent: 30, for: 15m}
expect:
  - {metric: needlessEvictions, min: 6, max: 6}
  - {metric: blackholeSeconds, max: 0}
  - {event: pod-removed, between: [16m, 16m5s], min: 6}
