# Pods for a drain of node a, each picked out with --pod-selector.
kind: List
items:
  - {kind: Node, metadata: {name: a, creationTimestamp: "2026-01-01T12:00:00Z"}, status: &room {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b}, status: *room}
  - {kind: Namespace, metadata: {name: closing, deletionTimestamp: "2026-01-01T11:00:00Z"}, status: {phase: Terminating}}
  - kind: Pod
    metadata: {name: last, namespace: closing, labels: {case: closing}}
    spec: &plain {nodeName: a, containers: &main [{name: main, image: "app:1"}]}
  - kind: Pod
    metadata: {name: overdue, namespace: shop, labels: {case: overdue}, deletionTimestamp: "2026-01-01T11:00:00Z", deletionGracePeriodSeconds: 30}
    spec: *plain
  - kind: Pod
    metadata: {name: archive, namespace: shop, labels: {case: host-path}}
    spec: {nodeName: a, containers: *main, volumes: [{name: data, hostPath: {path: /srv/archive}}]}
  - kind: Pod
    metadata: {name: training, namespace: shop, labels: {case: marked}, annotations: {karpenter.sh/do-not-disrupt: "true"}}
    spec: *plain
  - kind: Pod
    metadata:
      name: queue-0
      namespace: shop
      labels: {case: operator}
      ownerReferences: [{apiVersion: example.com/v1, kind: Queue, name: queue, controller: true}]
    spec: *plain
  - kind: Pod
    metadata:
      name: cache-0
      namespace: shop
      labels: {case: replaced}
      ownerReferences: [{apiVersion: example.com/v1, kind: Cache, name: cache, controller: true}]
    spec: *plain
  - kind: PodDisruptionBudget
    metadata:
      name: queue
      namespace: shop
      labels: {app.kubernetes.io/managed-by: queue-operator}
      ownerReferences: [{apiVersion: example.com/v1, kind: Queue, name: queue, controller: true}]
    spec: {minAvailable: 1, selector: {matchLabels: {case: operator}}}
