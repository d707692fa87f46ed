# A workload that never lets go, one that slows the drain down, and one that fits nowhere: see pinned-new.yaml.
kind: List
items:
  - {kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a}}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - kind: Deployment
    metadata: {name: pinned, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: pinned}}
      template: {metadata: {labels: {app: pinned}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {kind: PodDisruptionBudget, metadata: {name: pinned, namespace: shop}, spec: {maxUnavailable: 0, selector: {matchLabels: {app: pinned}}}}
  - kind: Deployment
    metadata: {name: slow, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: slow}}
      template: {metadata: {labels: {app: slow}}, spec: {containers: [{name: main, image: "app:1"}]}}
