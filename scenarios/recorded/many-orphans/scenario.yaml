version: 1
name: many-orphans
description: A node with ninety pods is deleted; the garbage collector removes them one at a time.
duration: 110s
kubelet: {podStartup: 2s, podShutdown: 1s}
timeline:
- at: 5s
  action: delete-node
  nodes: [old-a-0]
import: [cluster.yaml]
