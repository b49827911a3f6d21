version: 1
name: random-206
duration: 147s
controlPlane:
  flags:
    node-monitor-grace-period: 30s
    node-monitor-period: 5s
    node-eviction-rate: 0.2
    secondary-node-eviction-rate: 0.01
    large-cluster-size-threshold: 3
    default-unreachable-toleration-seconds: 20
    default-not-ready-toleration-seconds: 10
    horizontal-pod-autoscaler-sync-period: 15s
    horizontal-pod-autoscaler-tolerance: 0.2
    horizontal-pod-autoscaler-downscale-stabilization: 20s
    horizontal-pod-autoscaler-cpu-initialization-period: 5m
    horizontal-pod-autoscaler-initial-readiness-delay: 10s
kubelet: {podStartup: 7s, podShutdown: 1s}
nodePools:
  - {name: w, zones: [a], perZone: 4, allocatable: {cpu: 4, memory: 16Gi}}
workloads:
  - name: app0
    kind: Deployment
    requests: {cpu: 400m, memory: 256Mi}
    replicas: 6
    load: {cpu: 1680m}
    autoscale: {min: 2, max: 12, cpu: 70, behavior: {scaleUp: {selectPolicy: Max, policies: [{type: Pods, value: 2, periodSeconds: 30}, {type: Percent, value: 25, periodSeconds: 15}]}, scaleDown: {selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 40}, {type: Percent, value: 50, periodSeconds: 30}]}}}
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  - name: app1
    kind: DaemonSet
    requests: {cpu: 100m, memory: 256Mi}
    updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 40%, maxUnavailable: 0}}
    minReadySeconds: 5
timeline:
  - {at: 11.3s, action: load, workload: Deployment/default/app0, cpu: 504m, for: 45s}
  - {at: 19.3s, action: not-ready, nodes: [w-a-0], for: 14s}
  - {at: 34.3s, action: rollout, workload: Deployment/default/app0, requests: {cpu: 20}}
  - {at: 49.3s, action: load, workload: Deployment/default/app0, cpu: 2184m, for: 45s}
  - {at: 56.3s, action: rollout, workload: DaemonSet/default/app1, requests: {cpu: 150m}}
