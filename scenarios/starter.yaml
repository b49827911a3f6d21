# A scenario for evictsim. Run it with `evictsim run FILE`; `evictsim schema` prints every key.
version: 1
description: One of three zones is lost for a quarter of an hour.
duration: 30m

controlPlane:
  kubernetesVersion: "1.34"
  flags:
    node-monitor-grace-period: 50s                # silence before a node is marked Unknown
    default-unreachable-toleration-seconds: 300   # how long its pods then stay

# To use your own cluster, put this in place of nodePools and workloads:
#   kubectl get nodes,ns,pods,deploy,rs,rc,sts,ds,jobs,hpa,pdb,pc,pv,pvc,csidrivers,svc -A -o json > cluster.json
# import: [cluster.json]

nodePools:
  - name: general                                 # its nodes are general-a-0, general-a-1, ...
    zones: [a, b, c]
    perZone: 3
    allocatable: {cpu: 8, memory: 32Gi}

workloads:
  - name: web
    replicas: 12
    needed: 8                                     # pods that must serve for it to count as up
    requests: {cpu: 1, memory: 2Gi}

timeline:
  - {at: 1m, action: crash, zone: a, for: 15m}    # or disconnect, drain, taint, delete-node, ...

# Failures by chance, for a longer duration:
# failures:
#   - {name: hardware, action: crash, per: node, between: {exponential: 120d}, for: 4h}

expect:                                           # the exit status is 1 if one does not hold
  - {metric: recoverySeconds, workload: web, max: 7m}
  - {metric: uptime, min: 99.9%}
