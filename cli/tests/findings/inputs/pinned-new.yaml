kind: List
items:
  - kind: Deployment
    metadata: {name: pinned, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: pinned}}
      template: {metadata: {labels: {app: pinned}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {kind: PodDisruptionBudget, metadata: {name: pinned, namespace: shop}, spec: {maxUnavailable: 0, selector: {matchLabels: {app: pinned}}}}
  - kind: Deployment
    metadata: {name: slow, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: slow}}
      template: {metadata: {labels: {app: slow}}, spec: {terminationGracePeriodSeconds: 900, containers: [{name: main, image: "app:1", lifecycle: {preStop: {sleep: {seconds: 600}}}}]}}
  - kind: Deployment
    metadata: {name: giant, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: giant}}
      template: {metadata: {labels: {app: giant}}, spec: {containers: [{name: main, image: "app:1", resources: {requests: {cpu: 8}}}]}}
