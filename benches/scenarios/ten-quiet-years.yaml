description: 200 autoscaled workloads at steady load, and nothing happens to them for ten years.
duration: 3650d
nodePools:
  - {name: general, zones: [a, b, c], perZone: 50, allocatable: {cpu: 16, memory: 64Gi}}
workloads:
  - name: app
    count: 200
    requests: {cpu: 500m, memory: 1Gi}
    load: {cpu: 5, capacity: 1}
    autoscale: {min: 3, max: 50, cpu: 60}
expect:
  - {event: workload-scaled, never: true}
  - {metric: servedShare, min: 100%}
