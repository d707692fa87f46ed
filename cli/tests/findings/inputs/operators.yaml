# A database with a replica, one without, and a Kafka broker whose Drain Cleaner denies evictions.
kind: List
items:
  - {kind: Node, metadata: {name: a}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: c}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - kind: Pod
    metadata:
      name: orders-db-1
      namespace: shop
      labels: {cnpg.io/cluster: orders-db, cnpg.io/instanceRole: primary}
      ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: orders-db, controller: true}]
    spec: {nodeName: a, containers: [{name: main, image: app}]}
  - kind: Pod
    metadata:
      name: orders-db-2
      namespace: shop
      labels: {cnpg.io/cluster: orders-db, cnpg.io/instanceRole: replica}
      ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: orders-db, controller: true}]
    spec: {nodeName: c, containers: [{name: main, image: app}]}
  - kind: PodDisruptionBudget
    metadata: {name: orders-db-primary, namespace: shop}
    spec: {minAvailable: 1, selector: {matchLabels: {cnpg.io/cluster: orders-db, cnpg.io/instanceRole: primary}}}
  - kind: Pod
    metadata:
      name: login-db-1
      namespace: shop
      labels: {cnpg.io/cluster: login-db, cnpg.io/instanceRole: primary}
      ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: login-db, controller: true}]
    spec: {nodeName: b, containers: [{name: main, image: app}]}
  - kind: PodDisruptionBudget
    metadata: {name: login-db-primary, namespace: shop}
    spec: {minAvailable: 1, selector: {matchLabels: {cnpg.io/cluster: login-db, cnpg.io/instanceRole: primary}}}
  - kind: Pod
    metadata:
      name: events-0
      namespace: shop
      labels: {strimzi.io/kind: Kafka, strimzi.io/name: events-kafka}
      ownerReferences: [{apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, name: events, controller: true}]
    spec: {nodeName: c, containers: [{name: main, image: app}]}
  - kind: ValidatingWebhookConfiguration
    metadata: {name: strimzi-drain-cleaner}
    webhooks:
      - name: strimzi-drain-cleaner.strimzi.io
        failurePolicy: Ignore
        clientConfig: {service: {namespace: strimzi, name: strimzi-drain-cleaner}}
        rules: [{apiGroups: [""], operations: [CREATE], resources: [pods/eviction]}]
