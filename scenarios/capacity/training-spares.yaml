# Try: evictsim plan example:training-spares --minimize nodePools.gpu.perZone=1000..1080:5 --max-seeds 80
# The failure is what `evictsim trace` fits to a year of 400 GPU servers (stepfun-ai/InfiniteHBD-Trace).
description: How many hot spares does a training job on 1,000 nodes need, and how often should it save?
duration: 30d
warmUp: 1d
nodePools:
  - {name: gpu, perZone: 1050, allocatable: {cpu: 96, memory: 1Ti, nvidia.com/gpu: 8}, price: 20}
workloads:
  - name: train
    replicas: 1000
    requests: {nvidia.com/gpu: 8}
    startup: 2m
    gang: {checkpointEvery: 30m, checkpointTakes: 1m, restart: 10m}
failures:
  - {name: fitted, action: crash, between: {weibull: {shape: 0.414, scale: 79.2d}}, for: {weibull: {shape: 0.445, scale: 2.238d}}, steady: true}
expect:
  - {metric: goodput, min: 85%, over: mean}
