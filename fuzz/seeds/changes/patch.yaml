apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      nodeSelector: {disk: null}
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule}]
      containers: [{name: app, resources: {requests: {cpu: 2}}}, {name: old, $patch: delete}]
---
kind: PodDisruptionBudget
metadata: {name: shop}
spec: {minAvailable: null, maxUnavailable: 50%}
---
kind: Deployment
metadata: {name: web}
spec: {replicas: 4}
