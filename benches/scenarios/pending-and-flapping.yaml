description: 50,000 pods of 500 workloads are Pending for a day while nodes flap.
duration: 1d
nodePools:
  - {name: general, zones: [a, b, c, d], perZone: 250, allocatable: {cpu: 32, memory: 128Gi}}
workloads:
  - {name: placed, count: 320, replicas: 100, requests: {cpu: 1, memory: 1Gi}}
  - {name: waiting, count: 400, replicas: 100, requests: {cpu: 2, memory: 1Gi}}
  - name: picky
    count: 100
    replicas: 100
    requests: {cpu: 2, memory: 1Gi}
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [app]}
failures:
  - {name: link, action: disconnect, between: {exponential: 1d}, for: 20m, flap: {down: 90s, up: 2m}}
expect:
  - {metric: peakPending, min: 50000}
