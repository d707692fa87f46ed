version: 1
id: node-name
title: Past the cordon, and lost by force
minutes: 5
goal: See a pod land on a cordoned node, and what `--force` then costs.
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
setup: [kubectl cordon node-1]
files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: report, labels: {app: report}}
    spec:
      nodeName: node-1
      containers:
      - name: report
        image: registry.example/report:1.0
        resources: {requests: {cpu: 250m, memory: 256Mi}}
steps:
- title: Name the node
  text: "node-1 is cordoned. `report.yaml`, in the editor, is a bare pod with `nodeName: node-1`."
  question:
    ask: What becomes of the pod?
    choices: [It stays Pending, The API refuses it, It runs on node-1]
    answer: 3
  commands:
  - kubectl apply -f report.yaml
  - kubectl get pods -o wide
  mistake: [kubectl run report --image=registry.example/report:1.0]
  checks:
  - {says: report is Ready on node-1, get: pod report, with: {NODE: node-1, READY: 1/1}}
  - {says: node-1 is still cordoned, get: node node-1, with: {STATUS: "Ready,SchedulingDisabled"}}
  explanation: Only the scheduler honours a cordon, and a pod that names its node never meets the scheduler.
- title: Force the drain
  text: kubectl refuses to drain the node, and suggests a flag.
  question:
    ask: Where is `report` after the forced drain?
    choices: [On node-2, Back on node-1, Nowhere]
    answer: 3
  commands:
  - kubectl drain node-1
  - kubectl drain node-1 --force
  - kubectl get pod report
  mistake: [kubectl drain node-1]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: report is gone, get: pod report, count: 0}
  explanation: "`--force` means one thing: evict pods that have no controller. Controllers make replacements, so this pod gets none."
- title: Make it survive
  text: Run the image `registry.example/report:1.0` again under the name `report`, in a way that would outlive the next drain.
  solution:
  - kubectl create deployment report --image=registry.example/report:1.0
  - kubectl get pods -l app=report -o wide
  mistake: [kubectl apply -f report.yaml]
  checks:
  - {says: A controller keeps report running, get: "deployment,statefulset report", with: {READY: 1/1}}
  - {says: Nothing runs on the cordoned node, get: pods, with: {NODE: node-1}, count: 0}
  explanation: With a controller and no `nodeName`, a pod can be replaced anywhere. To tie pods to certain nodes and still respect a cordon, use a `nodeSelector`.
