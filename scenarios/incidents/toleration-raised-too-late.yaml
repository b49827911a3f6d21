# A running timer is never moved. Only a toleration with no time limit would cancel it.
# Reported in kubernetes/kubernetes#102993.
description: A one-hour toleration is raised to a day during the incident, and the pod goes after the hour.
duration: 2h
nodePools:
  - {name: worker, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - name: db
    replicas: 3
    requests: {cpu: 1}
    tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 3600}]
timeline:
  - {at: 0s, action: disconnect, nodes: [worker-0]}
  - at: 30m
    action: tolerate
    workload: db
    toleration: {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 86400}
expect:
  - {event: pod-evicted, workload: db, between: [1h, 1h1m]}
