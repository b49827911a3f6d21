# Try: evictsim sweep example:edge-timeouts --out edge
# A short toleration moves pods off a dead node sooner, and also off a healthy one whose link is down for a moment.
description: Which grace period and toleration suit sites with shaky links?
duration: 30d
nodePools:
  - {name: edge, perZone: 20, allocatable: {cpu: 4, memory: 8Gi}}
workloads:
  - {name: site, count: 10, replicas: 4, needed: 3, requests: {cpu: 1, memory: 1Gi}}
failures:
  - {name: link, action: disconnect, per: node, between: {exponential: 3d}, for: {lognormal: {median: 45s, sigma: 1}}}
  - {name: hardware, action: crash, per: node, between: {exponential: 120d}, for: 8h}
sweep:
  vary:
    controlPlane.flags.node-monitor-grace-period: [30s, 50s, 120s]
    controlPlane.flags.default-unreachable-toleration-seconds: [10, 30, 60, 120, 300, 600]
  seeds: 50
expect:
  - {metric: uptime, min: 99.95%}
  - {metric: needlessEvictions, max: 40}
