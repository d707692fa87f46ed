version: 1
id: requests
title: Why a clean drain drops requests
minutes: 8
goal: Learn why Ready pods are not enough, and what a preStop sleep and a readiness probe add.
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
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web}
  spec:
    selector: {app: web}
    ports: [{port: 80, targetPort: 8080}]
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec:
    maxUnavailable: 1
    selector: {matchLabels: {app: web}}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          terminationGracePeriodSeconds: 45
          containers:
          - name: web
            image: registry.example/web:1.0
            resources: {requests: {cpu: 250m, memory: 256Mi}}
            readinessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 5}
            lifecycle: {preStop: {sleep: {seconds: 20}}}
steps:
- title: A drain by the book
  text: "`web` has a pod on each node, and a PDB. A load balancer sends it requests, and takes about 15 seconds to learn that a pod is going. The sandbox sends no requests, so watch the clock: how long does the evicted pod last?"
  question:
    ask: One pod is Ready throughout. Does every request succeed?
    choices: ["Yes: that is what the PDB is for", "No: some go to the pod that has stopped"]
    answer: 2
  commands:
  - kubectl get service web -o wide
  - kubectl drain node-1
  mistake: [kubectl drain node-1 node-2 --disable-eviction]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: web always had a Ready pod, get: deployment web, keptReady: 1, with: {READY: 2/2}}
  - {says: Nothing delays a pod's stop, get: "pods -o custom-columns=HOOK:.spec.containers[0].lifecycle.preStop", with: {HOOK: <none>}, count: 2}
  explanation: |
    An eviction starts two things at once, and neither waits for the other:

    - The kubelet sends SIGTERM. This pod was gone in about 5 seconds.
    - The pod leaves the Service's endpoints. The load balancer hears of it 15 seconds later.

    In between, half of the requests went to a pod that was not there. A new pod with no readiness probe has the opposite fault: it gets requests before it can answer.
- title: Stop later, start sooner
  text: Read `web.yaml` in the editor, and roll it out. `web` must keep two Ready pods.
  solution:
  - kubectl apply -f web.yaml
  - kubectl rollout status deployment web
  - kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,GRACE:.spec.terminationGracePeriodSeconds
  mistake: [kubectl rollout restart deployment web]
  checks:
  - says: Both pods have a preStop hook and a readiness probe
    get: "pods -o custom-columns=HOOK:.spec.containers[0].lifecycle.preStop,PROBE:.spec.containers[0].readinessProbe"
    without: {HOOK: <none>, PROBE: <none>}
    count: 2
  - {says: web kept two Ready pods, get: deployment web, keptReady: 2, with: {READY: 2/2}}
  explanation: The kubelet runs the hook before it sends SIGTERM, so the pod goes on serving for 20 seconds while the load balancer catches up. The sleep counts against the grace period, which is why that is now 45 seconds.
- title: The price
  text: Put node-1 back, and drain node-2 with a timeout that would have done before.
  question:
    ask: How does this drain end?
    choices: [It succeeds as before, It times out]
    answer: 2
  commands:
  - kubectl uncordon node-1
  - kubectl drain node-2 --timeout=12s
  mistake: [kubectl uncordon node-1, kubectl drain node-2 --grace-period=1]
  checks:
  - {says: kubectl has given up on node-2, get: node node-2, drain: stuck}
  - {says: web always had a Ready pod, get: deployment web, keptReady: 1, with: {READY: 2/2}}
  explanation: Each pod now takes 25 seconds to go, so give the drain more time. Do not hurry it with `--grace-period`, which cuts the sleep short and drops the requests again.
