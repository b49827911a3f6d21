version: 1
name: volume-drain
description: A volume follows a drained pod.
duration: 20s
controlPlane:
  flags: {node-monitor-grace-period: 20s, default-unreachable-toleration-seconds: 10}
kubelet: {podStartup: 4s, podShutdown: 1s}
nodePools: [{name: w, zones: [a], perZone: 3, allocatable: {cpu: 4, memory: 8Gi}}]
objects:
  - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}, spec: {attachRequired: true}}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      claimRef: {namespace: default, name: data}
      csi: {driver: disk.example.com, volumeHandle: disk}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], volumeName: disk, resources: {requests: {storage: 1Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 100, preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [w-a-0]}]}}
          containers: [{name: main, image: stand-in, resources: {requests: {cpu: 500m}}}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
timeline:
  - {at: 1s, action: drain, nodes: [w-a-0]}
