# By default a dead zone still counts as a domain, with no pods, so no other zone may take more.
description: A hard zone spread strands its replacements, unless nodeTaintsPolicy is Honor.
duration: 30m
nodePools:
  - {name: general, zones: [a, b, c], perZone: 2, allocatable: {cpu: 8, memory: 32Gi}}
workloads:
  - name: stranded
    replicas: 6
    topologySpreadConstraints:
      - &zones {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [app]}
  - name: honoring
    replicas: 6
    topologySpreadConstraints: [{<<: *zones, nodeTaintsPolicy: Honor}]
timeline:
  - {at: 1m, action: crash, zone: a}
expect:
  - {metric: pendingAtEnd, workload: stranded, min: 2, max: 2}
  - {pods: pending, workload: honoring, after: 8m, max: 0}
  - {metric: recoverySeconds, workload: honoring, max: 7m}
