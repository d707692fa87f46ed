kind: List
items:
  - kind: Deployment
    metadata: {name: tighter, namespace: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: tighter}}
      template: {metadata: {labels: {app: tighter}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: tighter, namespace: shop}, spec: {maxUnavailable: 1, selector: {matchLabels: {app: tighter}}}}
  - kind: Deployment
    metadata: {name: unguarded, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: unguarded}}
      template: {metadata: {labels: {app: unguarded}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: scaled, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: scaled}}
      template: {metadata: {labels: {app: scaled}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {kind: HorizontalPodAutoscaler, metadata: {name: scaled, namespace: shop}, spec: {minReplicas: 2, maxReplicas: 9, scaleTargetRef: {kind: Deployment, name: scaled}}}
  - {kind: PodDisruptionBudget, metadata: {name: scaled, namespace: shop}, spec: {minAvailable: 2, selector: {matchLabels: {app: scaled}}}}
  - kind: Deployment
    metadata: {name: overridden, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: overridden}}
      template: {metadata: {labels: {app: overridden}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {kind: HorizontalPodAutoscaler, metadata: {name: overridden, namespace: shop}, spec: {minReplicas: 2, maxReplicas: 9, scaleTargetRef: {kind: Deployment, name: overridden}}}
  - kind: Deployment
    metadata: {name: fought, namespace: shop}
    spec:
      selector: {matchLabels: {app: fought}}
      template: {metadata: {labels: {app: fought}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {kind: HorizontalPodAutoscaler, metadata: {name: fought, namespace: shop}, spec: {minReplicas: 2, maxReplicas: 9, scaleTargetRef: {kind: Deployment, name: fought}}}
  - {kind: HorizontalPodAutoscaler, metadata: {name: fought-too, namespace: shop}, spec: {minReplicas: 2, maxReplicas: 9, scaleTargetRef: {kind: Deployment, name: fought}}}
  - kind: StatefulSet
    metadata: {name: db, namespace: shop}
    spec:
      replicas: 2
      ordinals: {start: 1}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: shrunk, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: shrunk}}
      template: {metadata: {labels: {app: shrunk}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: unset, namespace: shop}
    spec:
      selector: {matchLabels: {app: unset}}
      template: {metadata: {labels: {app: unset}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: apart, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: apart}}
      template: {metadata: {labels: {app: apart}}, spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: apart}}}]}}, containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: urgent, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: urgent}}
      template: {metadata: {labels: {app: urgent}}, spec: {priorityClassName: urgent, containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: edited, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: edited}}
      template: {metadata: {labels: {app: edited}}, spec: {volumes: [{name: settings, configMap: {name: settings}}], containers: [{name: main, image: "app:1"}]}}
  - {kind: ConfigMap, metadata: {name: settings, namespace: shop}, data: {level: debug}}
