# The default spread knows nodes and zones, not racks. A spread over racks keeps two of three pods up through any one.
description: Racks fail as a whole, and only the workload that is spread over them keeps its quorum.
duration: 365d
nodePools:
  - {name: metal, perZone: 24, racks: 4, allocatable: {cpu: 32, memory: 128Gi}}
workloads:
  - {name: anywhere, count: 20, replicas: 3, needed: 2, requests: {cpu: 2}}
  - name: by-rack
    replicas: 3
    needed: 2
    requests: {cpu: 2}
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, labelSelector: {matchLabels: {app: by-rack}}}
failures:
  - {name: switch, action: crash, per: rack, between: {weibull: {shape: 1.5, scale: 120d}}, for: {uniform: {min: 20m, max: 2h}}, steady: true}
expect:
  - {metric: uptime, workload: by-rack, min: 99.999%}
  - {metric: uptime, max: 99.9999%}
