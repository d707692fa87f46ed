version: 1
id: operator
title: A database behind an operator
minutes: 8
goal: Tell the PDB at zero that an operator will release from the one that it never will.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-4, labels: {kubernetes.io/hostname: node-4, role: system}}
  spec: {taints: [{key: role, value: system, effect: NoSchedule}]}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: orders-1
    labels: {cnpg.io/cluster: orders, cnpg.io/instanceRole: primary}
    ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: orders, controller: true}]
  spec:
    nodeName: node-1
    containers: [{name: postgres, image: "registry.example/postgresql:17", resources: {requests: {cpu: 250m, memory: 512Mi}}}]
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: orders-2
    labels: {cnpg.io/cluster: orders, cnpg.io/instanceRole: replica}
    ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: orders, controller: true}]
  spec:
    nodeName: node-2
    containers: [{name: postgres, image: "registry.example/postgresql:17", resources: {requests: {cpu: 250m, memory: 512Mi}}}]
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: reports-1
    labels: {cnpg.io/cluster: reports, cnpg.io/instanceRole: primary}
    ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: reports, controller: true}]
  spec:
    nodeName: node-3
    containers: [{name: postgres, image: "registry.example/postgresql:17", resources: {requests: {cpu: 250m, memory: 512Mi}}}]
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: orders-primary}
  spec:
    minAvailable: 1
    selector: {matchLabels: {cnpg.io/cluster: orders, cnpg.io/instanceRole: primary}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: reports-primary}
  spec:
    minAvailable: 1
    selector: {matchLabels: {cnpg.io/cluster: reports, cnpg.io/instanceRole: primary}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cloudnative-pg, namespace: kube-system}
  spec:
    replicas: 1
    selector: {matchLabels: {app: cloudnative-pg}}
    template:
      metadata: {labels: {app: cloudnative-pg}}
      spec:
        nodeSelector: {role: system}
        tolerations: [{key: role, operator: Exists}]
        containers:
        - name: cloudnative-pg
          image: registry.example/cloudnative-pg:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
steps:
- title: Zero, and healthy
  text: |
    CloudNativePG runs two databases here. `orders` has a primary on node-1 and a replica on node-2. The operator gives each primary a PDB that allows no disruption.

    The operator is simulated from its source code, and a switchover is taken to last 30 seconds.
  question:
    ask: How does the drain of node-1 end?
    choices: [It never ends, "It waits, and then succeeds", It succeeds at once]
    answer: 2
  commands:
  - kubectl get pdb
  - kubectl drain node-1
  - kubectl get pods -L cnpg.io/instanceRole
  mistake: [kubectl delete pdb orders-primary, kubectl drain node-1]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: orders-2 is the primary, get: pod orders-2 -L cnpg.io/instanceRole, with: {INSTANCEROLE: primary}}
  - {says: Its PDB still allows nothing, get: pdb orders-primary, with: {ALLOWED DISRUPTIONS: 0}}
  explanation: The PDB selects whichever pod is labelled primary. The operator saw the cordon, promoted the replica, and swapped the labels. Then `orders-1` was free to go. The PDB stays at zero, and that is its healthy state.
- title: Zero, for good
  text: "`reports`, on node-3, has a PDB that looks just the same. Press Ctrl-C when you have seen enough."
  question:
    ask: How does this drain end?
    choices: ["It waits, and then succeeds", The operator adds a replica first, It never ends]
    answer: 3
  commands:
  - kubectl uncordon node-1
  - kubectl drain node-3
  - ^C
  - kubectl get pods -l cnpg.io/cluster=reports
  mistake: [kubectl drain node-3 --disable-eviction]
  checks:
  - {says: The drain of node-3 is stuck, get: node node-3, drain: stuck}
  - {says: reports-1 has not moved, get: pods -l cnpg.io/cluster=reports, with: {NODE: node-3}, new: false}
  explanation: "`reports` has one instance, so there is nothing to switch over to. `get pdb` cannot tell the two cases apart: count the instances."
- title: Decide
  text: Its owners agree to a minute of downtime. Finish draining node-3, and leave the PDBs as they are.
  solution:
  - kubectl drain node-3 --disable-eviction
  - kubectl get pods -o wide
  mistake: [kubectl delete pdb reports-primary, kubectl drain node-3]
  checks:
  - {says: node-3 has no pods, get: pods, with: {NODE: node-3}, count: 0}
  - {says: reports is Ready again, get: pods -l cnpg.io/cluster=reports, with: {READY: 1/1}}
  - {says: Both PDBs are in place, get: pdb, with: {MIN AVAILABLE: 1}, count: 2}
  explanation: |
    A deletion asks no PDB, and the operator makes the pod again. Editing the PDB is no cure, since a real operator would put it back. The lasting cures are in its `Cluster` resource:

    - `instances: 2`, to stay up.
    - `enablePDB: false`, to accept the downtime each time.
