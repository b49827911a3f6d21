apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:08:32Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-0
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-0
    resourceVersion: "268"
    uid: 7e4efe50-a3da-4db1-af20-ff33659602cc
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:08:32Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-1
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-1
    resourceVersion: "271"
    uid: e71817b5-a291-4da1-a23e-2c3765166012
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:08:32Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-2
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-2
    resourceVersion: "270"
    uid: 6cd46eb3-1670-416f-b9b2-91ee8ad511b3
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:08:32Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-3
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-3
    resourceVersion: "269"
    uid: 08ee3f57-6eb1-4cd5-ae4e-251d40ce4b5b
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "17179869184"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:32Z"
      lastTransitionTime: "2026-12-25T09:08:32Z"
      reason: StandIn
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:45Z"
    generateName: web-7f8f49c555-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f8f49c555
    name: web-7f8f49c555-7xbb2
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f8f49c555
      uid: 8a105371-7d09-4415-aa09-2253f4d55e89
    resourceVersion: "308"
    uid: 7ca90b40-a57a-4097-8a8f-93bdc7d13f19
  spec:
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q96dj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-0
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 20
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-q96dj
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:45Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:45Z"
    generateName: web-7f8f49c555-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f8f49c555
    name: web-7f8f49c555-jkhzt
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f8f49c555
      uid: 8a105371-7d09-4415-aa09-2253f4d55e89
    resourceVersion: "309"
    uid: cf703359-8165-40e3-b006-5933aab26e97
  spec:
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lhrt2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 20
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-lhrt2
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:45Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:45Z"
    generateName: web-7f8f49c555-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f8f49c555
    name: web-7f8f49c555-nmwwg
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f8f49c555
      uid: 8a105371-7d09-4415-aa09-2253f4d55e89
    resourceVersion: "313"
    uid: fd7d01e3-8032-42c0-8e83-2de57951851f
  spec:
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cs7k2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 20
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-cs7k2
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:45Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:45Z"
    generateName: web-7f8f49c555-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f8f49c555
    name: web-7f8f49c555-zwfk7
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f8f49c555
      uid: 8a105371-7d09-4415-aa09-2253f4d55e89
    resourceVersion: "307"
    uid: 1f156013-c3d6-49bb-a819-ccc67f838a8c
  spec:
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-95jgt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 20
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-95jgt
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:47Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:45Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: BestEffort
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:08:45Z"
    generation: 1
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "316"
    uid: 38787293-6cd9-4dae-a025-735a7260c68c
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: stand-in
          imagePullPolicy: Always
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-25T09:08:47Z"
      lastUpdateTime: "2026-12-25T09:08:47Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T09:08:45Z"
      lastUpdateTime: "2026-12-25T09:08:47Z"
      message: ReplicaSet "web-7f8f49c555" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:08:45Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f8f49c555
    name: web-7f8f49c555
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 38787293-6cd9-4dae-a025-735a7260c68c
    resourceVersion: "315"
    uid: 8a105371-7d09-4415-aa09-2253f4d55e89
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7f8f49c555
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 7f8f49c555
      spec:
        containers:
        - image: stand-in
          imagePullPolicy: Always
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:08:26Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 25cbebaf-2799-423e-8555-d48867726f91
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:08:26Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 5c6f0d3b-ef75-4b47-b36a-3426b8bef3c0
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T09:08:27Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: febe0bc4-21c7-40b8-857e-c64be6824124
  spec:
    clusterIP: 10.96.0.1
    clusterIPs:
    - 10.96.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 45569
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
