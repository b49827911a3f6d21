# The dead node never unmounts the volume, so the controller waits six minutes before it forces it off.
# That wait starts only when the old pod is gone, here because an operator deletes it by force.
# Reported in longhorn/longhorn#2863.
description: The new pod comes quickly, then waits six more minutes for its single-attach volume.
duration: 20m
nodePools:
  - {name: old, perZone: 1, allocatable: {cpu: 8, memory: 32Gi}}
  - {name: other, perZone: 2, allocatable: {cpu: 2, memory: 8Gi}}
workloads:
  - {name: store, requests: {cpu: 1, memory: 1Gi}, volume: regional}
timeline:
  - {at: 0s, action: crash, pool: old}
  - {at: 6m, action: force-delete, workload: store}
expect:
  - {event: pod-scheduled, workload: store, between: [339s, 356s]}
  - {event: pod-ready, workload: store, between: [12m, 12m15s]}
