version: 1
id: cordon
title: Cordon, drain, uncordon
minutes: 6
shortPath: true
goal: See what each of the three commands moves, and what none of them moves back.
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
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - name: web
          image: registry.example/web:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
steps:
- title: Cordon a node
  text: "`web` has one pod on each node. node-1 needs a new kernel, so you start by cordoning it."
  question:
    ask: What happens to the pod on node-1?
    choices: [It moves to node-2, It keeps running where it is, It stops receiving traffic]
    answer: 2
  commands:
  - kubectl cordon node-1
  - kubectl get nodes
  - kubectl get pods -o wide
  mistake: [kubectl drain node-1]
  checks:
  - {says: node-1 is cordoned, get: node node-1, with: {STATUS: "Ready,SchedulingDisabled"}}
  - {says: node-2 still takes pods, get: node node-2, with: {STATUS: Ready}}
  - {says: The same two pods still run, get: pods -l app=web, with: {READY: 1/1}, new: false, count: 2}
  explanation: A cordon is a note to the scheduler, and nothing more. Pods that are already on the node go on running and serving.
- title: Scale up
  text: Traffic grows while node-1 is cordoned.
  question:
    ask: Where do the two new pods go?
    choices: [One to each node, Both to node-2, They wait until node-1 is back]
    answer: 2
  commands:
  - kubectl scale deployment web --replicas=4
  - kubectl get pods -o wide
  mistake: [kubectl uncordon node-1, kubectl scale deployment web --replicas=4]
  checks:
  - {says: Three pods are Ready on node-2, get: pods, with: {NODE: node-2, READY: 1/1}, count: 3}
  - {says: The first pod is still on node-1, get: pods, with: {NODE: node-1}, new: false, count: 1}
  explanation: The scheduler would rather spread them, but a cordoned node is not a candidate at all.
- title: Drain it
  text: Now empty the node. Watch the order of events in the picture.
  question:
    ask: When is the pod on node-1 told to stop?
    choices: [Once its replacement is Ready, "At once, before any replacement exists"]
    answer: 2
  commands:
  - kubectl drain node-1
  - kubectl get pods -o wide
  mistake: [kubectl cordon node-1]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: node-1 has no pods, get: pods, with: {NODE: node-1}, count: 0}
  - {says: Four pods are Ready, get: deployment web, with: {READY: 4/4}}
  explanation: A drain moves nothing. It evicts the pod, the ReplicaSet finds itself one short and makes a new one, and the scheduler places that. For a few seconds `web` had three Ready pods.
- title: Uncordon it
  text: The kernel is in. node-1 is empty, and node-2 has all four pods.
  question:
    ask: How many pods are on node-1 a minute after the uncordon?
    choices: [Two, One, None]
    answer: 3
  commands:
  - kubectl uncordon node-1
  - kubectl get pods -o wide
  mistake: [kubectl uncordon node-2]
  checks:
  - {says: node-1 takes pods again, get: node node-1, with: {STATUS: Ready}}
  - {says: The same four pods are on node-2, get: pods, with: {NODE: node-2, READY: 1/1}, new: false, count: 4}
  explanation: A pod is scheduled once in its life. Nothing in Kubernetes itself moves running pods to even out the load.
- title: Spread the pods again
  text: One failure of node-2 would now take all of `web`. Get at least one pod onto node-1, and keep four replicas.
  solution:
  - kubectl rollout restart deployment web
  - kubectl rollout status deployment web
  mistake: [kubectl scale deployment web --replicas=6]
  checks:
  - {says: A pod is Ready on node-1, get: pods -l app=web, with: {NODE: node-1, READY: 1/1}}
  - {says: web has four Ready replicas, get: deployment web, with: {READY: 4/4}}
  explanation: Only new pods can go to node-1. A restart replaces them all at the pace of the Deployment's strategy; deleting one or two works as well.
