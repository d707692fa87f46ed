# An image that has only run on amd64, and an agent that surges on the host's network.
kind: List
items:
  - {kind: Node, metadata: {name: a, labels: {kubernetes.io/arch: amd64}}, status: &room {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b, labels: {kubernetes.io/arch: arm64}}, status: *room}
  - kind: ReplicaSet
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: &main [{name: main, image: "web:1"}]}}
  - kind: Pod
    metadata: {name: web-x2x4z, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
    spec: {nodeName: a, containers: *main}
  - kind: DaemonSet
    metadata: {name: agent, namespace: shop}
    spec:
      selector: {matchLabels: {app: agent}}
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template: {metadata: {labels: {app: agent}}, spec: {hostNetwork: true, containers: [{name: main, image: "agent:1"}]}}
