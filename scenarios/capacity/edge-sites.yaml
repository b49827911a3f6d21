# Try: evictsim sweep example:edge-sites --out sites
# Each shop has two nodes behind one uplink, and a till that can run nowhere else. A till works on while it is cut off,
# but if it was evicted meanwhile it is restarted when the link returns. A longer toleration is slower to leave a dead node.
description: Which toleration keeps the tills running most, at sites with shaky links?
duration: 90d
nodePools:
  - {name: shop, zones: [s0, s1, s2, s3, s4, s5, s6, s7, s8, s9], perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}
workloads:
  - name: till
    replicas: 10
    startup: 90s
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: till}}}
failures:
  - {name: link, action: disconnect, per: zone, between: {exponential: 2d}, for: {lognormal: {median: 2m, sigma: 1}}}
  - {name: hardware, action: crash, per: node, between: {exponential: 60d}, for: 8h}
sweep:
  vary:
    controlPlane.flags.default-unreachable-toleration-seconds: [10, 30, 60, 120, 300, 600, 1200, 3600]
  seeds: 40
expect:
  - {metric: runningShare, min: 99.98%, over: mean}
