# Only a kubelet can confirm that a pod has stopped, and a StatefulSet never runs two pods of one name.
# Reported in rancher/rke2#3913. outages/out-of-service.yaml shows the cure.
description: A worker is powered off, and its StatefulSet pod is still Terminating after four hours.
duration: 4h
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - {name: db, kind: StatefulSet, replicas: 3, requests: {cpu: 1}}
timeline:
  - {at: 1m, action: crash, nodes: [worker-0]}
expect:
  - {metric: terminatingAtEnd, workload: db, min: 1, max: 1}
  - {event: pod-created, workload: db, never: true}
  - {metric: recoverySeconds, workload: db, never: true}
