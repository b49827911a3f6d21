version: 1
name: random-173
duration: 130s
controlPlane:
  flags:
    node-monitor-grace-period: 20s
    node-monitor-period: 5s
    node-eviction-rate: 0.5
    secondary-node-eviction-rate: 0.05
    large-cluster-size-threshold: 3
    default-unreachable-toleration-seconds: 35
    default-not-ready-toleration-seconds: 35
kubelet: {podStartup: 2s, podShutdown: 3s}
nodePools:
  - {name: w, zones: [a, b, c], perZone: 3, allocatable: {cpu: 2, memory: 16Gi}}
workloads:
  - name: app0
    kind: Deployment
    replicas: 5
    requests: {cpu: 1500m, memory: 256Mi}
    tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 40}]
  - name: app1
    kind: Deployment
    replicas: 5
    requests: {cpu: 900m, memory: 256Mi}
    priorityClassName: low
    tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 40}]
    topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: app1}}}]
  - name: app2
    kind: Deployment
    replicas: 2
    requests: {cpu: 1500m, memory: 256Mi}
    tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 40}, {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 15}]
    topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: app2}}}]
  - name: app3
    kind: Deployment
    replicas: 5
    requests: {cpu: 100m, memory: 256Mi}
    tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 15}]
objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: -10}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: app0, namespace: default}, spec: {selector: {matchLabels: {app: app0}}, maxUnavailable: 1}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: app1, namespace: default}, spec: {selector: {matchLabels: {app: app1}}, maxUnavailable: 1}}
timeline:
  - {at: 4s, action: disconnect, nodes: [w-a-2], for: 42s}
  - {at: 11s, action: drain, nodes: [w-a-0]}
  - {at: 47s, action: not-ready, nodes: [w-a-2], for: 42s}
  - {at: 58s, action: cordon, nodes: [w-a-0], for: 14s}
