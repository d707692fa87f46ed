kind: List
items:
  - {kind: Node, metadata: {name: node-1}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: node-2}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - kind: Deployment
    metadata: {name: web, namespace: full}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: web, namespace: over}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - {kind: ResourceQuota, metadata: {name: team, namespace: full}, spec: {hard: {pods: 9}}}
  - {kind: ResourceQuota, metadata: {name: team, namespace: over}, spec: {hard: {pods: 9}}}
