# Three nodes in two zones, and workloads that each have one flaw.
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: a}}, status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: v1, kind: Node, metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: a}}, status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}, conditions: [{type: Ready, status: 'True'}]}}
- {apiVersion: v1, kind: Node, metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: b}}, status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}, conditions: [{type: Ready, status: 'True'}]}}

- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ledger, namespace: pay, labels: {team: money}, annotations: {argocd.argoproj.io/tracking-id: ledger}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: ledger}}
    template: {metadata: {labels: {app: ledger}}, spec: {containers: [{name: main, image: ledger, volumeMounts: [{name: files, mountPath: /var/lib/ledger}]}], volumes: [{name: files, emptyDir: {}}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: ledger-0, namespace: pay, labels: {app: ledger}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, controller: true}]}
  spec: {nodeName: a1, containers: [{name: main, image: ledger, volumeMounts: [{name: files, mountPath: /var/lib/ledger}]}], volumes: [{name: files, emptyDir: {}}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: ledger, namespace: pay}, spec: {selector: {app: ledger}, ports: [{port: 80}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: ledger, namespace: pay}, spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}}

- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: web, volumeMounts: [{name: files, mountPath: /tmp}]}], volumes: [{name: files, emptyDir: {}}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
  spec: {nodeName: a1, containers: [{name: main, image: web, volumeMounts: [{name: files, mountPath: /tmp}]}], volumes: [{name: files, emptyDir: {}}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
  spec: {nodeName: a2, containers: [{name: main, image: web, volumeMounts: [{name: files, mountPath: /tmp}]}], volumes: [{name: files, emptyDir: {}}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}, type: LoadBalancer, ports: [{port: 80}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {maxUnavailable: 1, selector: {matchLabels: {app: wbe}}}}

- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cart, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: cart}}
    template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: main, image: cart}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: cart-0, namespace: shop, labels: {app: cart}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart, controller: true}]}
  spec: {nodeName: b1, containers: [{name: main, image: cart}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: cart-1, namespace: shop, labels: {app: cart}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart, controller: true}]}
  spec: {nodeName: b1, containers: [{name: main, image: cart}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: cart, namespace: shop}, spec: {selector: {app: cart}, ports: [{port: 80}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: cart, namespace: shop}, spec: {maxUnavailable: 1, selector: {matchLabels: {app: cart}}}}

- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: admin, namespace: shop}
  spec:
    replicas: 1
    selector: {matchLabels: {app: admin}}
    template: {metadata: {labels: {app: admin}}, spec: {containers: [{name: main, image: admin}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: admin-0, namespace: shop, labels: {app: admin}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: admin, controller: true}]}
  spec: {nodeName: a2, containers: [{name: main, image: admin}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: admin, namespace: shop}, spec: {selector: {app: admin}, ports: [{port: 80}]}}

- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: sweeper, namespace: shop}
  spec:
    replicas: 1
    selector: {matchLabels: {app: sweeper}}
    template: {metadata: {labels: {app: sweeper}}, spec: {containers: [{name: main, image: sweeper}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: sweeper-0, namespace: shop, labels: {app: sweeper}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sweeper, controller: true}]}
  spec: {nodeName: a2, containers: [{name: main, image: sweeper}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: sweeper, namespace: shop}, spec: {selector: {app: sweeper}, ports: [{name: metrics, port: 9090}]}}

- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: mailer, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: mailer}}
    template: {metadata: {labels: {app: mailer}}, spec: {containers: [{name: main, image: mailer, lifecycle: {preStop: {exec: {command: [finish]}}}}], terminationGracePeriodSeconds: 3600}}
- apiVersion: v1
  kind: Pod
  metadata: {name: mailer-0, namespace: shop, labels: {app: mailer}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: mailer, controller: true}]}
  spec: {nodeName: a1, containers: [{name: main, image: mailer, lifecycle: {preStop: {exec: {command: [finish]}}}}], terminationGracePeriodSeconds: 3600}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: mailer-1, namespace: shop, labels: {app: mailer}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: mailer, controller: true}]}
  spec: {nodeName: b1, containers: [{name: main, image: mailer, lifecycle: {preStop: {exec: {command: [finish]}}}}], terminationGracePeriodSeconds: 3600}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: mailer, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: mailer}}}}
- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: mailer, namespace: shop}, spec: {minReplicas: 1, maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: ReplicaSet, name: mailer}}}
