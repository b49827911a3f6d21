apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:07:21Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-0
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-0
    resourceVersion: "253"
    uid: 16d2268f-8be2-4bf6-99b1-b2a7c529f34a
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "34359738368"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "34359738368"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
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
    creationTimestamp: "2026-12-25T09:07:21Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-1
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-1
    resourceVersion: "255"
    uid: 273a5d2e-3a59-4818-a1d5-0e8878b4613c
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "34359738368"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "34359738368"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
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
    creationTimestamp: "2026-12-25T09:07:21Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-2
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-2
    resourceVersion: "251"
    uid: 250412b0-203f-406b-8f76-a5d1092703b1
  spec: {}
  status:
    allocatable:
      cpu: "8"
      memory: "34359738368"
      pods: "110"
    capacity:
      cpu: "8"
      memory: "34359738368"
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:07:21Z"
      lastTransitionTime: "2026-12-25T09:07:21Z"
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
    creationTimestamp: "2026-12-25T09:07:35Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: careful-
    labels:
      app: careful
      batch.kubernetes.io/controller-uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
      batch.kubernetes.io/job-name: careful
      controller-uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
      job-name: careful
    name: careful-thck7
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: careful
      uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
    resourceVersion: "279"
    uid: 76492a71-f73b-4f11-b255-88f3713f5073
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
              - w-a-0
          weight: 100
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k58fw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-0
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 10
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-k58fw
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
      lastTransitionTime: "2026-12-25T09:07:37Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:07:37Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:07:37Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:07:35Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:07:35Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: eager-
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
      batch.kubernetes.io/job-name: eager
      controller-uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
      job-name: eager
    name: eager-2l29g
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: eager
      uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
    resourceVersion: "278"
    uid: e3e0f17b-a771-403a-82d4-3e3e181ea42a
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
              - w-a-0
          weight: 100
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tmwlr
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-0
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 10
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-tmwlr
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
      lastTransitionTime: "2026-12-25T09:07:37Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:07:37Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:07:37Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:07:35Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T09:07:35Z"
    generation: 1
    labels:
      app: careful
    name: careful
    namespace: default
    resourceVersion: "280"
    uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: careful
          batch.kubernetes.io/controller-uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
          batch.kubernetes.io/job-name: careful
          controller-uid: a61343c5-7235-4cd3-a1fa-4d5b32582909
          job-name: careful
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: kubernetes.io/hostname
                  operator: In
                  values:
                  - w-a-0
              weight: 100
        containers:
        - image: stand-in
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 10
  status:
    active: 1
    ready: 1
    startTime: "2026-12-25T09:07:35Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T09:07:34Z"
    generation: 1
    labels:
      app: eager
    name: eager
    namespace: default
    resourceVersion: "281"
    uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: eager
          batch.kubernetes.io/controller-uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
          batch.kubernetes.io/job-name: eager
          controller-uid: 8faeb878-a584-4f2a-b8a3-ae551eb23a54
          job-name: eager
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: kubernetes.io/hostname
                  operator: In
                  values:
                  - w-a-0
              weight: 100
        containers:
        - image: stand-in
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 10
  status:
    active: 1
    ready: 1
    startTime: "2026-12-25T09:07:34Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:07:15Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: 8f3779fd-f418-42b1-a6c5-8f3f8b128373
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:07:15Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: be037c43-4be1-450b-a537-86eb3f7dc581
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T09:07:16Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: f532af57-13b2-4bf5-8961-a471e8f6e702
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
      targetPort: 45709
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
