apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  limits: {cpu: 100}
  disruption:
    consolidateAfter: 1m
    budgets: [{nodes: 10%}, {nodes: "0", schedule: "0 9 * * mon-fri", duration: 8h}]
  template:
    spec:
      expireAfter: 20m
      requirements: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-autoscaler, namespace: kube-system}
spec:
  selector: {matchLabels: {app: ca}}
  template:
    metadata: {labels: {app: ca}}
    spec:
      containers:
      - name: cluster-autoscaler
        image: registry.k8s.io/autoscaling/cluster-autoscaler:v1.34.0
        command: [./cluster-autoscaler, "--nodes=1:5:w", --expander=priority, --scan-interval=10s]
---
kind: ConfigMap
metadata: {name: cluster-autoscaler-priority-expander, namespace: kube-system}
data:
  priorities: |
    10: [".*w.*"]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: ca, namespace: kube-system}
spec:
  scaleTargetRef: {kind: Deployment, name: cluster-autoscaler}
  maxReplicas: 5
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  behavior: {scaleDown: {stabilizationWindowSeconds: 60, policies: [{type: Pods, value: 1, periodSeconds: 30}]}}
status: {currentReplicas: 1, currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageValue: 50m}}}]}
