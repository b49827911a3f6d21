apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:08:20Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-0
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-0
    resourceVersion: "249"
    uid: 4513299b-9a17-42c6-9821-0a7ba2275d87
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
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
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
    creationTimestamp: "2026-12-25T09:08:20Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-1
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-1
    resourceVersion: "247"
    uid: 05fcbf24-02e5-4f9c-aed7-0172e9996c4f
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
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:20Z"
      lastTransitionTime: "2026-12-25T09:08:20Z"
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
    creationTimestamp: "2026-12-25T09:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
      batch.kubernetes.io/job-name: batch
      controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
      job-name: batch
    name: batch-5shjx
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 7a619689-9991-452d-b4cc-22f9d2cece45
    resourceVersion: "268"
    uid: d54d9596-6c57-48e3-92bf-368a4644219b
  spec:
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      ports:
      - containerPort: 8080
        hostPort: 8080
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-592lr
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-1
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
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-592lr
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
      lastTransitionTime: "2026-12-25T09:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:33Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
      batch.kubernetes.io/job-name: batch
      controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
      job-name: batch
    name: batch-dc9vf
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 7a619689-9991-452d-b4cc-22f9d2cece45
    resourceVersion: "267"
    uid: f40a7f3b-b7eb-4f7b-a171-9b818ed8936e
  spec:
    containers:
    - image: stand-in
      imagePullPolicy: Always
      name: main
      ports:
      - containerPort: 8080
        hostPort: 8080
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rfsr5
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
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-rfsr5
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
      lastTransitionTime: "2026-12-25T09:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:33Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: BestEffort
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T09:08:33Z"
    generation: 1
    labels:
      app: batch
    name: batch
    namespace: default
    resourceVersion: "269"
    uid: 7a619689-9991-452d-b4cc-22f9d2cece45
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 2
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
          batch.kubernetes.io/job-name: batch
          controller-uid: 7a619689-9991-452d-b4cc-22f9d2cece45
          job-name: batch
      spec:
        containers:
        - image: stand-in
          imagePullPolicy: Always
          name: main
          ports:
          - containerPort: 8080
            hostPort: 8080
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    active: 2
    ready: 2
    startTime: "2026-12-25T09:08:33Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:08:15Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: c126d277-541a-477b-baf2-d4e7eed382da
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:08:15Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: ee4634f3-2a22-4c1b-a605-f88c571e8395
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T09:08:15Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: 946afa14-50b9-49e0-9d25-34054d174c39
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
      targetPort: 40909
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
