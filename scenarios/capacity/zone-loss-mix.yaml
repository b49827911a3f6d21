# Try: evictsim plan example:zone-loss-mix --minimize nodePools.small.perZone=0..12 --minimize nodePools.large.perZone=0..4 --seeds 10
# Large machines are cheaper for each CPU, but come in steps of 32. Every node also gives up a CPU to its agent.
description: What is the cheapest mix of two machine sizes that bears the loss of a zone at peak load?
duration: 2h
nodePools:
  - {name: small, zones: [a, b, c], perZone: 2, allocatable: {cpu: 8, memory: 32Gi}, price: 0.40}
  - {name: large, zones: [a, b, c], perZone: 3, allocatable: {cpu: 32, memory: 128Gi}, price: 1.45}
workloads:
  - {name: agent, kind: DaemonSet, requests: {cpu: 1}}
  - name: api
    requests: {cpu: 2, memory: 4Gi}
    load: {cpu: 66, capacity: 2}
    autoscale: {min: 6, max: 120, cpu: 70}
  - name: web
    requests: {cpu: 1, memory: 2Gi}
    load: {cpu: 31, capacity: 1}
    autoscale: {min: 6, max: 120, cpu: 70}
timeline:
  - {at: 10m, action: crash, zone: a}
expect:
  - {metric: servedShare, min: 99%}
  - {metric: pendingAtEnd, max: 0}
