version: 1
id: outage
title: Drained, and down
minutes: 8
shortPath: true
goal: Learn why a drain that succeeds says nothing about your service.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, disk: ssd}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2}}
  spec: {unschedulable: true}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: shop}}
    template:
      metadata: {labels: {app: shop}}
      spec:
        containers:
        - name: shop
          image: registry.example/shop:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search}
  spec:
    replicas: 1
    selector: {matchLabels: {app: search}}
    template:
      metadata: {labels: {app: search}}
      spec:
        nodeSelector: {disk: ssd}
        containers:
        - name: search
          image: registry.example/search:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
setup: [kubectl uncordon node-2]
files:
  budget.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec:
      maxUnavailable: 2
      selector: {matchLabels: {app: shop}}
steps:
- title: A clean drain
  text: "`shop` has two replicas, for safety. Both happen to be on node-1, and node-2 has plenty of room."
  question:
    ask: What is the fewest Ready pods that `shop` has during the drain?
    choices: [Two, One, None]
    answer: 3
  commands:
  - kubectl drain node-1
  - kubectl get deployments
  mistake: [kubectl cordon node-1]
  checks:
  - {says: kubectl reports node-1 drained, get: node node-1, drain: drained}
  - {says: shop went down on the way, get: deployment shop, keptReady: 1, count: 0}
  - {says: shop is back, get: deployment shop, with: {READY: 2/2}}
  - {says: search is Pending, get: pods -l app=search, with: {STATUS: Pending}}
  explanation: With no budget, every pod is evicted at once. kubectl waits for the old pods to go, and never looks at the new ones. `shop` came back by itself; `search` has not.
- title: Bring search back
  text: "`search` is still Pending. Find out why, and get it running while node-1 stays cordoned. node-2 has the same disks as node-1."
  solution:
  - kubectl describe pod -l app=search
  - kubectl get nodes --show-labels
  - kubectl label node node-2 disk=ssd
  mistake: [kubectl uncordon node-1]
  checks:
  - {says: search is Ready on node-2, get: pods -l app=search, with: {NODE: node-2, READY: 1/1}}
  - {says: node-1 is still cordoned, get: node node-1, with: {STATUS: "Ready,SchedulingDisabled"}}
  explanation: Its `nodeSelector` matched only the drained node. Neither kubectl nor the eviction API asks whether a replacement can be placed.
- title: Do it again, properly
  fresh: true
  text: The cluster is back as it was. Drain node-1 so that `shop` is never down and `search` comes back. A colleague has left a draft in `budget.yaml`; read it before you trust it.
  solution:
  - kubectl label node node-2 disk=ssd
  - kubectl apply -f budget.yaml
  - kubectl patch pdb shop -p '{"spec":{"maxUnavailable":1}}'
  - kubectl drain node-1
  mistake: [kubectl label node node-2 disk=ssd, kubectl apply -f budget.yaml, kubectl drain node-1]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: shop was never down, get: deployment shop, keptReady: 1}
  - {says: search is Ready, get: deployment search, with: {READY: 1/1}}
  explanation: Staying up through a drain takes a second replica, a budget that keeps one of them, and somewhere for the replacement to go. `search` has one replica, so it still had a short gap.
