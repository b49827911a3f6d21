version: 1
name: hpa-young-pods-not-ready
description: A cut-off node returns not ready. The autoscaler sets its young pods aside, and measures its old ones.
duration: 162s
controlPlane:
  flags: {node-monitor-grace-period: 20s, horizontal-pod-autoscaler-downscale-stabilization: 20s}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 2, allocatable: {cpu: 8, memory: 16Gi}}
workloads:
  - name: web
    replicas: 4
    requests: {cpu: 500m}
    load: {cpu: 1}
    autoscale: {max: 16, cpu: 50}
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
timeline:
  - {at: 1s, action: load, workload: Deployment/default/web, cpu: 2}
  - {at: 33s, action: disconnect, nodes: [w-a-1], for: 35s}
  - {at: 64s, action: not-ready, nodes: [w-a-1]}
  - {at: 71.3s, action: load, workload: Deployment/default/web, cpu: 1500m}
  - {at: 116.3s, action: load, workload: Deployment/default/web, cpu: 1}
