version: 1
id: edge
title: "One node: to drain or not"
minutes: 6
goal: Decide what a drain is worth when the pods have nowhere to go.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: edge-1, labels: {kubernetes.io/hostname: edge-1}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: till}
  spec:
    replicas: 1
    selector: {matchLabels: {app: till}}
    template:
      metadata: {labels: {app: till}}
      spec:
        volumes: [{name: scratch, emptyDir: {}}]
        containers:
        - name: till
          image: registry.example/till:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: dns}
  spec:
    replicas: 2
    selector: {matchLabels: {app: dns}}
    template:
      metadata: {labels: {app: dns}}
      spec:
        containers:
        - name: dns
          image: registry.example/dns:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: dns}
  spec:
    maxUnavailable: 1
    selector: {matchLabels: {app: dns}}
steps:
- title: Follow the runbook
  text: A shop's only node needs a reboot, and the runbook says to drain first. `dns` has two replicas and a sensible budget. Press Ctrl-C when you have seen enough.
  question:
    ask: How does the drain end?
    choices: [kubectl refuses to drain the last node, "It succeeds, and every pod is Pending", It takes the till down and then hangs]
    answer: 3
  commands:
  - kubectl drain edge-1 --delete-emptydir-data
  - ^C
  - kubectl get pods
  mistake: [kubectl drain edge-1]
  checks:
  - {says: The drain is stuck, get: node edge-1, drain: stuck}
  - {says: The till is down, get: deployment till, with: {READY: 0/1}}
  explanation: The first `dns` pod's replacement has no node, so the budget never allows the second to go. Meanwhile the till is Pending, and its emptyDir is lost.
- title: Open the shop
  text: There is a queue at the till. Get everything running again.
  solution:
  - kubectl uncordon edge-1
  - kubectl get pods
  mistake: [kubectl rollout restart deployment till]
  checks:
  - {says: The till is Ready, get: deployment till, with: {READY: 1/1}}
  - {says: Both dns pods are Ready, get: deployment dns, with: {READY: 2/2}}
  explanation: Ctrl-C does not uncordon, and neither does a reboot. On one node, a forgotten cordon is an outage that lasts until somebody comes.
- title: Just reboot
  text: Try it with no drain at all.
  question:
    ask: What runs after the reboot?
    choices: [The same pods, New pods, "Nothing, until you step in"]
    answer: 1
  commands:
  - power off edge-1
  - power on edge-1
  - kubectl get pods
  mistake: [power off edge-1]
  checks:
  - {says: The same three pods have restarted, get: pods, with: {READY: 1/1}, without: {RESTARTS: 0}, new: false, count: 3}
  - {says: The till is Ready, get: deployment till, with: {READY: 1/1}}
  explanation: The pods never left the node, so they start again with their emptyDir data, and nothing is left to undo. The price is that nobody asked them to stop, unless the kubelet has graceful node shutdown set up.
- title: When they must stop cleanly
  text: Next week the disk is to be replaced, and every pod must shut down properly first. Drain the node, and leave the budget as it is.
  solution:
  - kubectl drain edge-1 --delete-emptydir-data --disable-eviction
  mistake: [kubectl drain edge-1 --delete-emptydir-data --force --timeout=30s]
  checks:
  - {says: edge-1 is drained, get: node edge-1, drain: drained}
  - {says: The budget is unchanged, get: pdb dns, with: {MAX UNAVAILABLE: 1}}
  explanation: "`--disable-eviction` deletes the pods, which asks no budget but still gives each its grace period. On one node, a drain buys a clean stop, and never availability."
