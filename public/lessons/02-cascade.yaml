version: 1
id: cascade
title: Which pods block a drain
minutes: 8
shortPath: true
flowchart: true
goal: Follow five pods through kubectl's checks, and learn what each flag agrees to.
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
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - name: web
          image: registry.example/web:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cache}
  spec:
    replicas: 1
    selector: {matchLabels: {app: cache}}
    template:
      metadata: {labels: {app: cache}}
      spec:
        volumes: [{name: scratch, emptyDir: {}}]
        containers:
        - name: cache
          image: registry.example/cache:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: logs}
  spec:
    selector: {matchLabels: {app: logs}}
    template:
      metadata: {labels: {app: logs}}
      spec:
        containers:
        - name: logs
          image: registry.example/logs:1.0
          resources: {requests: {cpu: 100m, memory: 256Mi}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: debug, labels: {app: debug}}
  spec:
    nodeName: node-1
    volumes: [{name: scratch, emptyDir: {}}]
    containers:
    - name: debug
      image: registry.example/debug:1.0
      resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: proxy-node-1
    labels: {app: proxy}
    annotations: {kubernetes.io/config.mirror: 5f2c, kubernetes.io/config.source: file}
  spec:
    nodeName: node-1
    containers:
    - name: proxy
      image: registry.example/proxy:1.0
      resources: {requests: {cpu: 100m, memory: 256Mi}}
setup: [kubectl uncordon node-2]
steps:
- title: A drain with no flags
  text: "node-1 has five pods: `web` is ordinary, `cache` has an emptyDir volume, `logs` belongs to a DaemonSet, `debug` has no controller, and `proxy` mirrors a static pod. Pick each in the flowchart: one has a second problem."
  question:
    ask: Three of them block the drain. Is `web` evicted all the same?
    choices: ["Yes: kubectl evicts what it can", "No: nothing is evicted"]
    answer: 2
  commands:
  - kubectl drain node-1
  - kubectl get nodes
  mistake: [kubectl cordon node-1]
  checks:
  - {says: kubectl has refused to drain node-1, get: node node-1, drain: refused, with: {STATUS: "Ready,SchedulingDisabled"}}
  - {says: All five pods are still there, get: pods, with: {NODE: node-1}, new: false, count: 5}
  explanation: kubectl checks every pod before it evicts any, and one objection stops them all. It had already cordoned the node, and leaves it so.
- title: Answer two objections
  text: "`--ignore-daemonsets` leaves DaemonSet pods alone, and `--delete-emptydir-data` accepts the loss of scratch data. kubectl has named no other flag."
  question:
    ask: Does the drain go ahead with both?
    choices: ["Yes", No; a new objection appears]
    answer: 2
  commands:
  - kubectl drain node-1 --ignore-daemonsets --delete-emptydir-data
  mistake: [kubectl drain node-1 --ignore-daemonsets --delete-emptydir-data --force]
  checks:
  - {says: kubectl has refused again, get: node node-1, drain: refused}
  - {says: All five pods are still there, get: pods, with: {NODE: node-1}, new: false, count: 5}
  explanation: A pod leaves the cascade at its first objection. `debug` has an emptyDir volume too, and that hid the fact that nothing would bring it back.
- title: Finish the drain
  text: Nobody needs `debug`. Drain node-1.
  question:
    ask: Which pods are left on the drained node?
    choices: [None, Only `logs`, "`logs` and `proxy`"]
    answer: 3
  solution:
  - kubectl drain node-1 --ignore-daemonsets --delete-emptydir-data --force
  - kubectl get pods -o wide
  mistake: [kubectl drain node-1 --force]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: web and cache are Ready on node-2, get: "pods -l 'app in (web,cache)'", with: {NODE: node-2, READY: 1/1}, count: 2}
  explanation: A drained node is not an empty one. kubectl warns of the DaemonSet's pod, and skips the mirror pod without a word, since only a file on the node can stop it. `cache` has started afresh with an empty volume, and `debug` is gone for good.
