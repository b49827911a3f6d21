apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      karpenter.sh/nodepool: general
      node.kubernetes.io/instance-type: m7g.large
      topology.kubernetes.io/zone: a
    name: n1
  spec:
    taints:
    - effect: NoSchedule
      key: team
  status:
    allocatable:
      cpu: "4"
      memory: 16Gi
    conditions:
    - status: "True"
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"kind":"Deployment"}
    name: shop
  spec:
    minReadySeconds: 5
    replicas: 2
    selector:
      matchLabels:
        app: shop
    strategy:
      rollingUpdate:
        maxSurge: 25%
    template:
      metadata:
        labels:
          app: shop
      spec:
        containers:
        - name: app
          resources:
            requests:
              cpu: 100m
- apiVersion: v1
  kind: Pod
  metadata:
    labels:
      app: shop
      pod-template-hash: abc
    name: shop-abc-x
    ownerReferences:
    - controller: true
      kind: ReplicaSet
      name: shop-abc
  spec:
    containers:
    - name: app
    nodeName: n1
  status:
    phase: Running
kind: List
