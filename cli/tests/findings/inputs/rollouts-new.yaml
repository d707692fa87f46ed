kind: List
items:
  - kind: Deployment
    metadata: {name: paused, namespace: shop}
    spec:
      replicas: 2
      paused: true
      selector: {matchLabels: {app: paused}}
      template: {metadata: {labels: {app: paused}}, spec: {containers: [{name: main, image: "app:2"}]}}
