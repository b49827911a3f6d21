version: 1
name: crowded-drain
description: A node with sixty pods is drained at the pace of kubectl's request budget.
duration: 40s
kubelet: {podStartup: 2s, podShutdown: 1s}
timeline:
- at: 5s
  action: drain
  nodes: [old-a-0]
import: [cluster.yaml]
