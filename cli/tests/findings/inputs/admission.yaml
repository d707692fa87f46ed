# Each node is named after what its drain shows.
kind: List
items:
  - {kind: Node, metadata: {name: refused}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: delayed}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: lockout}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: evictions}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: after}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: writer}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: canary}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: spare}, status: {allocatable: {cpu: 8, memory: 8Gi, pods: 110}}}
  - {kind: Namespace, metadata: {name: strict, labels: {pod-security.kubernetes.io/enforce: restricted}}}
  - kind: Pod
    metadata: {name: web-a, namespace: strict, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
    spec: {nodeName: refused, containers: [{name: main, image: "web:1"}]}
  - kind: Pod
    metadata: {name: web-b, namespace: strict, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
    spec: {nodeName: spare, containers: [{name: main, image: "web:1"}]}
  - {kind: ResourceQuota, metadata: {name: team, namespace: full}, spec: {hard: {pods: 2}}}
  - kind: Pod
    metadata: {name: api-a, namespace: full, labels: {app: api}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api, controller: true}]}
    spec: {nodeName: delayed, containers: [{name: main, image: "api:1"}]}
  - kind: Pod
    metadata: {name: api-b, namespace: full, labels: {app: api}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api, controller: true}]}
    spec: {nodeName: spare, containers: [{name: main, image: "api:1"}]}
  - kind: ValidatingWebhookConfiguration
    metadata: {name: policy}
    webhooks:
      - name: policy.example
        clientConfig: {service: {namespace: policy, name: policy}}
        namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: policy}}
        rules: [{apiGroups: [""], operations: [CREATE], resources: [pods]}]
  - {kind: Service, metadata: {name: policy, namespace: policy}, spec: {selector: {app: policy}}}
  - kind: Pod
    metadata: {name: policy-a, namespace: policy, labels: {app: policy}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: policy, controller: true}]}
    spec: {nodeName: lockout, containers: [{name: main, image: "policy:1"}]}
  - kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example
        clientConfig: {service: {namespace: guard, name: guard}}
        namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}
        rules: [{apiGroups: [""], operations: [CREATE], resources: [pods/eviction]}]
  - {kind: Service, metadata: {name: guard, namespace: guard}, spec: {selector: {app: guard}}}
  - kind: Pod
    metadata: {name: guard-a, namespace: guard, labels: {app: guard}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: guard, controller: true}]}
    spec: {nodeName: evictions, containers: [{name: main, image: "guard:1"}]}
  - kind: Pod
    metadata: {name: cart-a, namespace: shop, labels: {app: cart}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart, controller: true}]}
    spec: {nodeName: after, containers: [{name: main, image: "cart:1"}]}
  - kind: Pod
    metadata: {name: cart-b, namespace: shop, labels: {app: cart}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart, controller: true}]}
    spec: {nodeName: spare, containers: [{name: main, image: "cart:1"}]}
  - {kind: Service, metadata: {name: db-writer, namespace: data}, spec: {selector: {statefulset.kubernetes.io/pod-name: db-0}}}
  - kind: Pod
    metadata: {name: db-0, namespace: data, labels: {app: db, statefulset.kubernetes.io/pod-name: db-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}
    spec: {nodeName: writer, containers: [{name: main, image: "db:1"}]}
  - kind: Pod
    metadata: {name: db-1, namespace: data, labels: {app: db, statefulset.kubernetes.io/pod-name: db-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}
    spec: {nodeName: spare, containers: [{name: main, image: "db:1"}]}
  - kind: Pod
    metadata: {name: db-2, namespace: data, labels: {app: db, statefulset.kubernetes.io/pod-name: db-2}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}
    spec: {nodeName: spare, containers: [{name: main, image: "db:1"}]}
  - {kind: Service, metadata: {name: site, namespace: news}, spec: {selector: {tier: site}}}
  - kind: Pod
    metadata: {name: canary-a, namespace: news, labels: {app: canary, tier: site}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: canary, controller: true}]}
    spec: {nodeName: canary, containers: [{name: main, image: "site:1"}]}
  - kind: Pod
    metadata: {name: stable-a, namespace: news, labels: {app: stable, tier: site}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: stable, controller: true}]}
    spec: {nodeName: spare, containers: [{name: main, image: "site:1"}]}
