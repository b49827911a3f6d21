version: 1
name: dead-for-a-year
description: The cluster of zone-5000 loses a zone, which stays dead for a year.
duration: 365d
nodePools:
  - {name: general, zones: [a, b, c, d], perZone: 800, allocatable: {cpu: 32, memory: 128Gi}}
  - {name: memory, zones: [a, b, c, d], perZone: 400, allocatable: {cpu: 32, memory: 256Gi}, labels: {disk: ssd}}
  - {name: gpu, zones: [a, b, c, d], perZone: 50, allocatable: {cpu: 64, memory: 512Gi, nvidia.com/gpu: 8}, taints: ["gpu:NoSchedule"]}
workloads:
  - {name: agent, kind: DaemonSet, requests: {cpu: 100m, memory: 128Mi}, tolerations: [{operator: Exists}]}
  - {name: small, count: 5000, replicas: 10, requests: {cpu: 250m, memory: 512Mi}}
  - {name: large, count: 50, replicas: 500, requests: {cpu: 1, memory: 3Gi}}
  - name: spread
    count: 400
    replicas: 100
    requests: {cpu: 500m, memory: 2Gi}
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor,
         labelSelector: {}, matchLabelKeys: [app]}
  - name: apart
    count: 1000
    replicas: 20
    requests: {cpu: 750m, memory: 1Gi}
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {}, matchLabelKeys: [app]}
  - {name: store, kind: StatefulSet, count: 1800, replicas: 5, requests: {cpu: 1, memory: 16Gi}, nodeSelector: {disk: ssd}}
  - {name: model, count: 100, replicas: 10, requests: {cpu: 4, memory: 32Gi, nvidia.com/gpu: 1}, tolerations: [{key: gpu, operator: Exists}]}
timeline:
  - {at: 10m, action: crash, zone: a}
expect:
  - {metric: evictions, min: 30000}
  - {metric: pendingAtEnd, max: 0}
