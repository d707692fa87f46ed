kind: List
items:
  - kind: Deployment
    metadata: {name: shrunk, namespace: shop}
    spec:
      replicas: three
      selector: {matchLabels: {app: shrunk}}
      template: {metadata: {labels: {app: shrunk}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: unset, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: unset}}
      template: {metadata: {labels: {app: unset}}, spec: {containers: [{name: main, image: "app:1"}]}}
