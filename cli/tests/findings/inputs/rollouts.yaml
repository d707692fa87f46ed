# Workloads whose rollouts pause, wait for a volume, or preempt.
kind: List
items:
  - {kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a}}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - kind: Deployment
    metadata: {name: paused, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: paused}}
      template: {metadata: {labels: {app: paused}}, spec: {containers: [{name: main, image: "app:1"}]}}
  - kind: Deployment
    metadata: {name: files, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: files}}
      template: {metadata: {labels: {app: files}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: files}}], containers: [{name: main, image: "app:1"}]}}
  - {kind: PersistentVolumeClaim, metadata: {name: files, namespace: shop}, spec: {accessModes: [ReadWriteOnce], volumeName: files}}
  - {kind: PersistentVolume, metadata: {name: files}, spec: {accessModes: [ReadWriteOnce], csi: {driver: disk.example.com}}}
  - {kind: PriorityClass, metadata: {name: urgent}, value: 1000}
  - kind: Deployment
    metadata: {name: urgent, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: urgent}}
      template: {metadata: {labels: {app: urgent}}, spec: {priorityClassName: urgent, containers: [{name: main, image: "app:1", resources: {requests: {cpu: 3}}}]}}
  - kind: Deployment
    metadata: {name: batch, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: batch}}
      template: {metadata: {labels: {app: batch}}, spec: {containers: [{name: main, image: "app:1", resources: {requests: {cpu: 3}}}]}}
