apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:08:01Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-0
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-0
    resourceVersion: "297"
    uid: 96c83a31-8f89-40cd-a883-705f1027bd2c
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
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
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
    creationTimestamp: "2026-12-25T09:08:01Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-1
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-1
    resourceVersion: "267"
    uid: 7811f3fc-235f-4435-ad0e-fed3ca29f3d5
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
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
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
    creationTimestamp: "2026-12-25T09:08:02Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-10
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-10
    resourceVersion: "319"
    uid: a59cf517-d780-46b0-b639-8634c08cae11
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:02Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-11
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-11
    resourceVersion: "317"
    uid: 605897fa-288b-4c47-9a9b-f4ab804fdaf5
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:01Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-2
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-2
    resourceVersion: "262"
    uid: 55025613-169d-4adf-9aac-2bc66ab3f5f2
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
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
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
    creationTimestamp: "2026-12-25T09:08:01Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-3
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-3
    resourceVersion: "292"
    uid: cec06248-0bdb-497d-bb05-7034dbbcf800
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
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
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
    creationTimestamp: "2026-12-25T09:08:01Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-4
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-4
    resourceVersion: "300"
    uid: 3ee8a5f9-2211-4a33-b3f0-9d0f566d7511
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
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:01Z"
      lastTransitionTime: "2026-12-25T09:08:01Z"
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
    creationTimestamp: "2026-12-25T09:08:01Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-5
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-5
    resourceVersion: "303"
    uid: 67795e87-cf28-4d30-9590-0a0a4fdb1fd6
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:02Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-6
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-6
    resourceVersion: "313"
    uid: e6e3636e-fbd8-484d-8dac-447d90fd37a7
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:02Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-7
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-7
    resourceVersion: "304"
    uid: 08c91fc7-d7a7-4bc5-826e-c592cb447ea4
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:02Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-8
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-8
    resourceVersion: "314"
    uid: d4f32132-a4ca-443e-b6cd-1e27f1d078ea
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:02Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-9
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-9
    resourceVersion: "318"
    uid: b7371e52-afb0-40ba-be1c-19882f4cc7c2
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
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:08:02Z"
      lastTransitionTime: "2026-12-25T09:08:02Z"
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
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-6dbnv
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "414"
    uid: 9471eac9-e2d3-4f60-ba8d-bff3a34277f7
  spec:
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
        name: kube-api-access-nndr9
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-nndr9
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-9xzg4
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "405"
    uid: 6248c4f6-956d-4d5c-9563-ad674ce6f606
  spec:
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
        name: kube-api-access-qbsqx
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-qbsqx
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-dwfz2
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "408"
    uid: bf13ae78-16b6-4ed2-b2fd-7a6243690011
  spec:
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
        name: kube-api-access-xc22n
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-5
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-xc22n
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-f4wjg
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "404"
    uid: 842f18b6-d92d-44a3-bc2b-722b3feac18c
  spec:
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
        name: kube-api-access-hngq6
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-11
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-hngq6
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-ghp7b
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "401"
    uid: b49976f4-18db-4064-a092-e4f0f6b3faaf
  spec:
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
        name: kube-api-access-6qtdx
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-9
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-6qtdx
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-lfqb9
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "416"
    uid: c99a3e69-465a-48d3-9d28-5efa25c7d6f7
  spec:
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
        name: kube-api-access-gzwz8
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-gzwz8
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-ppw9k
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "419"
    uid: b2edabf5-b19f-428e-af1a-3e112da9bf82
  spec:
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
        name: kube-api-access-tx8bk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-8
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-tx8bk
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-psw9v
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "415"
    uid: 5db5c2e6-c26a-4dbf-b1fe-64b3909a4d3a
  spec:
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
        name: kube-api-access-4cn82
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-6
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-4cn82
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-vwjrd
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "421"
    uid: 5e78b60a-4270-444d-a18e-43550642f5bd
  spec:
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
        name: kube-api-access-p5pmb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-4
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-p5pmb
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-w4mpw
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "410"
    uid: a8643b20-2229-427e-9687-61ca36486bb5
  spec:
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
        name: kube-api-access-wqw6g
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-7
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-wqw6g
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-wrcb7
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "409"
    uid: 866f6832-4c56-4913-8a6f-a6cd71e4c8f8
  spec:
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
        name: kube-api-access-8klv7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-10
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-8klv7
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:08:16Z"
    generateName: web-6fc64988f-
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f-xpkph
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6fc64988f
      uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
    resourceVersion: "420"
    uid: f8b33fd0-bf4f-4b70-b807-496c897ce729
  spec:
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
        name: kube-api-access-wqrdz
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
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: kube-api-access-wqrdz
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
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:18Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:08:16Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:08:16Z"
    generation: 1
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "426"
    uid: 55d7a711-fa2f-4528-aaa5-09c2ec580095
  spec:
    progressDeadlineSeconds: 600
    replicas: 12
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
        creationTimestamp: null
        labels:
          app: web
      spec:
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
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 12
    conditions:
    - lastTransitionTime: "2026-12-25T09:08:18Z"
      lastUpdateTime: "2026-12-25T09:08:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T09:08:16Z"
      lastUpdateTime: "2026-12-25T09:08:18Z"
      message: ReplicaSet "web-6fc64988f" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
    updatedReplicas: 12
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "12"
      deployment.kubernetes.io/max-replicas: "15"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:08:16Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 6fc64988f
    name: web-6fc64988f
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 55d7a711-fa2f-4528-aaa5-09c2ec580095
    resourceVersion: "425"
    uid: a9b909a3-9337-443f-80aa-5f9e2a3d1b47
  spec:
    replicas: 12
    selector:
      matchLabels:
        app: web
        pod-template-hash: 6fc64988f
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: web
          pod-template-hash: 6fc64988f
      spec:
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
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 12
    fullyLabeledReplicas: 12
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:07:54Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: 1faab241-8649-4a2e-8a47-1a9bd80df914
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:07:54Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 7df7a4d5-f60a-4b29-bf3c-e16860980be2
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T09:07:55Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: 40dfbd34-49f0-4fb1-bef1-45128ab18c8b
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
      targetPort: 46839
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
