# Try: evictsim plan example:spare-hosts --minimize hosts.spare.count=0..10 --seeds 100 --share 95%
# The failure rate and the repair times are near those published for a fleet of GPU servers.
description: How many spare hosts keep a full pool of 40 at 99.9% of its capacity for a year?
duration: 365d
hosts:
  - &host {name: host, count: 40, labels: {cpu: 64}, allocatable: {cpu: 64, memory: 512Gi}, price: 2}
  - {<<: *host, name: spare, count: 3}
nodePools:
  - {name: gpu, perZone: 40, hostLabels: {cpu: 64}, provisioning: 15m, repair: {after: 10m, atATime: 5, reload: 3d}}
workloads:
  - {name: train, replicas: 40, requests: {cpu: 60}}
failures:
  - {name: hardware, action: crash, per: node, between: {exponential: 240d}, for: {lognormal: {median: 20h, sigma: 1}}}
expect:
  - {metric: availability, min: 99.9%}
