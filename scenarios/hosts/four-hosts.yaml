# The example in IBM Cloud Satellite's documentation. `evictsim hosts` gives the reason for each refusal.
description: A pool asks for three workers, and only one of four hosts matches.
duration: 30m
hosts:
  - {name: host-a, labels: {cpu: 4, memory: 32, env: prod, zone: us-east-1b, os: rhel}}
  - {name: host-b, labels: {cpu: 4, memory: 32, zone: us-east-1a, os: RHEL7}}
  - {name: host-c, labels: {cpu: 4, memory: 64, env: prod, os: RHEL7}}
  - {name: host-d, labels: {cpu: 4, memory: 64, env: prod, os: RHCOS}}
nodePools:
  - {name: default, zones: [us-east-1a], perZone: 0, hostLabels: {cpu: 4, env: prod, os: RHEL7}, provisioning: 10m}
timeline:
  - {at: 1m, action: resize, pool: default, perZone: 3}
expect:
  - {event: host-assigned, host: host-c}
  - {event: host-assigned, max: 1}
  - {metric: hostShortfall, min: 2, max: 2}
