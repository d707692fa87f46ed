# Two replicas share a ReadWriteOnce volume, and a drain takes one.
kind: List
items:
  - {kind: Node, metadata: {name: a}, status: &room {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b}, status: *room}
  - {kind: PersistentVolumeClaim, metadata: {name: files, namespace: shop}, spec: {accessModes: [ReadWriteOnce], volumeName: files}}
  - {kind: PersistentVolume, metadata: {name: files}, spec: {accessModes: [ReadWriteOnce], csi: {driver: disk.example.com}}}
  - kind: ReplicaSet
    metadata: {name: files, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: files}}
      template: {metadata: {labels: {app: files}}, spec: {containers: &main [{name: main, image: "app:1"}], volumes: &data [{name: data, persistentVolumeClaim: {claimName: files}}]}}
  - kind: Pod
    metadata: {name: files-x2x4z, namespace: shop, labels: {app: files, drained: "yes"}, ownerReferences: &owner [{apiVersion: apps/v1, kind: ReplicaSet, name: files, controller: true}]}
    spec: {nodeName: a, containers: *main, volumes: *data}
  - kind: Pod
    metadata: {name: files-k7k9q, namespace: shop, labels: {app: files}, ownerReferences: *owner}
    spec: {nodeName: a, containers: *main, volumes: *data}
