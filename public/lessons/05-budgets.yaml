version: 1
id: budgets
title: Disruption budgets
minutes: 8
shortPath: true
goal: Watch one budget pace a drain and another hang it, then free it with no outage.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1}}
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
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - name: web
          image: registry.example/web:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec:
    maxUnavailable: 1
    selector: {matchLabels: {app: web}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger}
  spec:
    replicas: 0
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec:
        containers:
        - name: ledger
          image: registry.example/ledger:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: ledger}
  spec:
    minAvailable: 1
    selector: {matchLabels: {app: ledger}}
setup:
- kubectl uncordon node-2
- kubectl cordon node-1
- kubectl scale deployment ledger --replicas=1
- kubectl uncordon node-1
steps:
- title: One at a time
  text: "All three `web` pods are on node-1, under a budget of `maxUnavailable: 1`."
  question:
    ask: What does kubectl do?
    choices: [Refuses to start, "Asks for all three at once, and retries those that are refused", Reads the budget and plans three rounds]
    answer: 2
  commands:
  - kubectl get pdb
  - kubectl drain node-1
  mistake: [kubectl drain node-1 --disable-eviction]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: web never had fewer than two Ready pods, get: deployment web, keptReady: 2}
  explanation: kubectl never reads a budget. The API server refuses each eviction that would break one, and kubectl asks again every five seconds. Those errors are the budget at work.
- title: The budget that can never be met
  text: "Now node-2. `ledger` runs there, with one replica and `minAvailable: 1`. Press Ctrl-C when you have seen enough."
  question:
    ask: How does this drain end?
    choices: ["A second `ledger` pod is started, then the first is evicted", It gives up after five minutes, It never ends]
    answer: 3
  commands:
  - kubectl uncordon node-1
  - kubectl drain node-2
  - ^C
  - kubectl describe pdb ledger
  mistake: [kubectl uncordon node-1, kubectl drain node-2 --disable-eviction]
  checks:
  - {says: The drain of node-2 is stuck, get: node node-2, drain: stuck}
  - {says: node-1 takes pods again, get: node node-1, with: {STATUS: Ready}}
  - {says: ledger has not moved, get: pods -l app=ledger, with: {NODE: node-2, READY: 1/1}, new: false}
  explanation: The replacement is made only after the eviction, and the eviction is allowed only after the replacement. kubectl has no timeout unless you give it one.
- title: Free it
  text: Finish draining node-2. `ledger` must have a Ready pod at every moment.
  solution:
  - kubectl scale deployment ledger --replicas=2
  - kubectl get pdb ledger
  - kubectl drain node-2
  mistake: [kubectl delete pdb ledger, kubectl drain node-2]
  checks:
  - {says: node-2 has no pods, get: pods, with: {NODE: node-2}, count: 0}
  - {says: ledger was never down, get: deployment ledger, keptReady: 1}
  explanation: A second pod gives the budget something to spend. A rollout restart works too, because it starts the new pod first. Deleting the budget ends the wait with the very outage that it was there to prevent.
