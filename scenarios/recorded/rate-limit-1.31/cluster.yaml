apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-0
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-0
    resourceVersion: "276"
    uid: f84755a7-6fd0-45a5-9b97-a8ea6252b1ca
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-1
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-1
    resourceVersion: "280"
    uid: 996a0731-79c2-4e89-99c7-03b22facde64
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-10
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-10
    resourceVersion: "342"
    uid: 848c4322-c18e-4f4b-8157-3bef89012bcd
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-11
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-11
    resourceVersion: "346"
    uid: 7d41fe94-18e0-46af-8955-8d08b730b489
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-12
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-12
    resourceVersion: "350"
    uid: 31d2074a-39e6-48d0-a547-1ddfa1d1e4ea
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-13
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-13
    resourceVersion: "351"
    uid: 07385a09-66ce-46e2-8cbf-1bf8a563a0b2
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-14
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-14
    resourceVersion: "352"
    uid: 57839e3a-446b-4600-a007-900bb4983887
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-15
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-15
    resourceVersion: "356"
    uid: 77c1e851-e9e7-4a46-accc-035f68873bb8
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-16
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-16
    resourceVersion: "359"
    uid: bb2f8a9c-054a-4b21-a982-48dacd583b22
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-17
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-17
    resourceVersion: "360"
    uid: c919211a-b97b-4100-afc2-36ac3fbb67b7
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-18
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-18
    resourceVersion: "361"
    uid: c540ec86-56fc-4e79-99dc-8e915e73243e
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:45Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-19
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-19
    resourceVersion: "362"
    uid: abd5e203-03e5-4046-aa95-874e21b56f28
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
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:45Z"
      lastTransitionTime: "2026-12-25T09:35:45Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-2
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-2
    resourceVersion: "298"
    uid: 418491a4-45b9-4046-ab34-9101157e2634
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-3
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-3
    resourceVersion: "310"
    uid: 996c7086-4983-4bbd-90d2-b35eccc744b4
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-4
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-4
    resourceVersion: "296"
    uid: d07d8a98-eeec-4fce-95b0-91d1443d4310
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-5
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-5
    resourceVersion: "315"
    uid: dfe9b641-3f98-4d4a-bbec-ced41cd738d4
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-6
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-6
    resourceVersion: "321"
    uid: ac397185-c647-4d95-a11f-24b69b0bd164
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-7
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-7
    resourceVersion: "336"
    uid: 4473ce3a-4e6b-46f6-bb04-fa04b5ccecf9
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-8
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-8
    resourceVersion: "344"
    uid: 9e8f777b-cf08-415b-a370-933fb543f81f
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:35:44Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: w-a-9
      kubernetes.io/os: linux
      pool: w
      topology.kubernetes.io/zone: a
    name: w-a-9
    resourceVersion: "347"
    uid: 7d17275f-9cfb-4110-986d-3c6c33780dfc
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
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
      reason: StandIn
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T09:35:44Z"
      lastTransitionTime: "2026-12-25T09:35:44Z"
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
    creationTimestamp: "2026-12-25T09:36:00Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-42z9h
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "538"
    uid: 4ab95817-b6d0-470c-94bf-c9b1650449ae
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
        name: kube-api-access-77vlk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-16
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-77vlk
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-5slvn
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "529"
    uid: 5bc4cc6e-c565-498e-be90-4113a405ec40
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
        name: kube-api-access-5pt6s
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-5pt6s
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-8p2qj
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "515"
    uid: e521d9d7-7260-4707-9502-39109239b917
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
        name: kube-api-access-hq6j4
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-hq6j4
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-8xt22
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "525"
    uid: c66bc49a-09ee-4294-9298-f48db6450b22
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
        name: kube-api-access-mhkwc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-15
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-mhkwc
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-b2fsf
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "522"
    uid: 6d3fb142-aef7-4162-a4b2-4ceec24bd118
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
        name: kube-api-access-m8x5p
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-m8x5p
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:36:00Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-f6wcc
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "542"
    uid: 7b4553c3-e972-4572-bb06-693ccc5a0189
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
        name: kube-api-access-mc2pv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-18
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-mc2pv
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-hht9t
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "533"
    uid: 52b4c8cf-4c82-4e98-92b1-e035a40397c6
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
        name: kube-api-access-jpzz9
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-jpzz9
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:36:00Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-kd6mk
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "539"
    uid: a9062a8d-a2b7-4ad8-aa8c-63d31136936b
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
        name: kube-api-access-zhb7r
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-13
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-zhb7r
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-kmgz7
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "532"
    uid: 8782dc0a-3aee-4d62-aa9f-8ad9d8f2b9f8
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
        name: kube-api-access-sz9mk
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-sz9mk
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:36:00Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-lkmkr
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "543"
    uid: 8f6650e6-2459-48c2-a447-c75e2f1e3a01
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
        name: kube-api-access-4p87r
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-4p87r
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-llxpv
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "503"
    uid: b8ec1390-114a-48be-bb57-a8a8da04f7ee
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
        name: kube-api-access-ctvw8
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-ctvw8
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-lp547
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "507"
    uid: 75814e62-8cef-4057-ae59-d3e1ce8a8d45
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
        name: kube-api-access-cs2cp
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-cs2cp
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:36:00Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-lvwdn
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "540"
    uid: 5726f0f3-49ec-48e5-8e61-f027ddab49a7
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
        name: kube-api-access-9n6r2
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-9n6r2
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-mt6zn
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "526"
    uid: 7a6b4b62-484a-4054-8b8c-ef6c040a282c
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
        name: kube-api-access-r8mgv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-19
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-r8mgv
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-p4f6k
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "516"
    uid: ba2516e9-4cac-407c-b138-65950bfed1df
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
        name: kube-api-access-v97pq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-14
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-v97pq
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-s55cd
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "536"
    uid: 0f2c9e1d-66de-43f5-bdab-84df1413a114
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
        name: kube-api-access-z56tp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-17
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-z56tp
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-s7psb
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "512"
    uid: 65b7b656-454d-4e55-bb9c-7b26ff627f2d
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
        name: kube-api-access-kfzkm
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-kfzkm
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-svmrd
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "531"
    uid: 56836b42-b02a-4e97-ad17-07629c7f9e56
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
        name: kube-api-access-lfd9z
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-lfd9z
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
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:02Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:00Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-z6psc
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "517"
    uid: 8f32ebc8-f7f7-418f-8a60-2f2c433f9176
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
        name: kube-api-access-ctgzl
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-ctgzl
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:35:59Z"
    generateName: web-7f556779c5-
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5-zq9s4
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7f556779c5
      uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
    resourceVersion: "505"
    uid: b307d3ba-943b-4898-9b51-a4b3bebd3184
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
        name: kube-api-access-ndplk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w-a-12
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
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 30
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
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
    - name: kube-api-access-ndplk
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
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:36:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:59Z"
      status: "True"
      type: PodScheduled
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:35:59Z"
    generation: 1
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "548"
    uid: 66bcc1b2-d3a3-423e-ba2a-e5295878087b
  spec:
    progressDeadlineSeconds: 600
    replicas: 20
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
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 30
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 20
    conditions:
    - lastTransitionTime: "2026-12-25T09:36:02Z"
      lastUpdateTime: "2026-12-25T09:36:02Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T09:35:59Z"
      lastUpdateTime: "2026-12-25T09:36:02Z"
      message: ReplicaSet "web-7f556779c5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 20
    replicas: 20
    updatedReplicas: 20
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "20"
      deployment.kubernetes.io/max-replicas: "25"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:35:59Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f556779c5
    name: web-7f556779c5
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 66bcc1b2-d3a3-423e-ba2a-e5295878087b
    resourceVersion: "546"
    uid: 5268f42a-9641-46f0-ba38-d777f71c47f9
  spec:
    replicas: 20
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7f556779c5
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: web
          pod-template-hash: 7f556779c5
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
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 30
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 20
    fullyLabeledReplicas: 20
    observedGeneration: 1
    readyReplicas: 20
    replicas: 20
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:35:38Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: b321056e-e978-4d6b-8b08-830586ae0030
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T09:35:38Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 39d25104-f7fd-4e20-8814-e2bf76192d4f
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T09:35:39Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: b30e32c5-a49d-4497-8f19-182bbd107b69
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
      targetPort: 45637
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
