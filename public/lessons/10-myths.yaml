version: 1
id: myths
title: Seven myths, put to the test
minutes: 15
shortPath: true
goal: Try seven things that are often said of drains, and see what holds.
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
  apiVersion: v1
  kind: Node
  metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3}}
  spec: {unschedulable: true}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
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
  apiVersion: v1
  kind: Pod
  metadata: {name: debug, labels: {app: debug}}
  spec:
    nodeName: node-1
    containers:
    - name: debug
      image: registry.example/debug:1.0
      resources: {requests: {cpu: 250m, memory: 256Mi}}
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
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: logs}
  spec:
    updateStrategy: {type: OnDelete}
    selector: {matchLabels: {app: logs}}
    template:
      metadata: {labels: {app: logs}}
      spec:
        terminationGracePeriodSeconds: 600
        containers:
        - name: logs
          image: registry.example/logs:1.0
          resources: {requests: {cpu: 100m, memory: 256Mi}}
          lifecycle: {preStop: {sleep: {seconds: 500}}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: logs}
  spec:
    minAvailable: 3
    selector: {matchLabels: {app: logs}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: metrics}
  spec:
    updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 50%}}
    selector: {matchLabels: {app: metrics}}
    template:
      metadata: {labels: {app: metrics}}
      spec:
        containers:
        - name: metrics
          image: registry.example/metrics:1.0
          resources: {requests: {cpu: 100m, memory: 256Mi}}
setup:
- kubectl cordon node-1
- kubectl uncordon node-3
- kubectl scale deployment ledger --replicas=1
- kubectl uncordon node-1 node-2
steps:
- title: “Only the first blocker is reported”
  text: node-1 has DaemonSet pods, a pod with an emptyDir volume, and a pod with no controller.
  question:
    ask: How many kinds of blocker does kubectl name?
    choices: [One, All three]
    answer: 2
  commands: [kubectl drain node-1]
  mistake: [kubectl cordon node-1]
  checks:
  - {says: kubectl has refused to drain node-1, get: node node-1, drain: refused}
  - {says: No pod was replaced, get: pods, new: true, count: 0}
  explanation: Every blocking pod is listed, grouped by cause. The grain of truth is that each pod is listed under its first cause only.
- title: “--delete-emptydir-data skips those pods”
  text: To see the one flag alone, drain only `cache`.
  question:
    ask: What happens to the `cache` pod?
    choices: [It is left on the node, "It is evicted, and its data moves with it", "It is evicted, and its data is lost"]
    answer: 3
  commands:
  - kubectl drain node-1 --pod-selector app=cache --delete-emptydir-data
  - kubectl get pods -l app=cache
  mistake: [kubectl drain node-1 --pod-selector app=cache]
  checks:
  - {says: A new cache pod is Ready, get: pods -l app=cache, with: {READY: 1/1}, new: true}
  - {says: Three other pods are still on node-1, get: pods, with: {NODE: node-1}, new: false, count: 3}
  explanation: The flag is your consent to lose the data. The pod is then evicted like any other.
- title: “--ignore-daemonsets evicts those pods”
  text: Now drain the rest of node-1.
  question:
    ask: What happens to its two DaemonSet pods?
    choices: [They are evicted and come back, They are evicted and stay away, They are not touched]
    answer: 3
  commands:
  - kubectl drain node-1 --ignore-daemonsets --force
  - kubectl get pods -o wide --field-selector spec.nodeName=node-1
  mistake: [kubectl drain node-1 --force]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: The same two pods still run there, get: pods, with: {NODE: node-1, STATUS: Running}, new: false, count: 2}
  explanation: "This flag does mean skip. No flag makes kubectl evict the pod of a DaemonSet that exists."
- title: “A DaemonSet's budget or slow shutdown blocks a drain”
  text: "`logs` has a budget that allows no disruption, and takes over eight minutes to stop."
  question:
    ask: What does `logs` add to the drain of node-2?
    choices: [Nothing, Eight minutes, It hangs the drain]
    answer: 1
  commands:
  - kubectl uncordon node-1
  - kubectl get pdb logs
  - kubectl drain node-2 --ignore-daemonsets --delete-emptydir-data --timeout=30s
  mistake: [kubectl drain node-2]
  checks:
  - {says: node-2 is drained, get: node node-2, drain: drained}
  - {says: logs was not touched, get: daemonset logs, keptReady: 3}
  - {says: Its budget still allows nothing, get: pdb logs, with: {ALLOWED DISRUPTIONS: 0}}
  explanation: A pod that is never evicted is never asked about and never waited for. Its budget and its grace period do not come into it.
- title: “A drain updates an OnDelete DaemonSet”
  text: "`logs` has the strategy `OnDelete`. Give it a new image, then take node-2 through a drain and back."
  question:
    ask: How many `logs` pods are up to date afterwards?
    choices: [None, One, All three]
    answer: 1
  commands:
  - kubectl set image daemonset/logs logs=registry.example/logs:2.0
  - kubectl drain node-2 --ignore-daemonsets
  - kubectl uncordon node-2
  - kubectl get daemonset logs
  mistake: [kubectl drain node-2 --ignore-daemonsets, kubectl uncordon node-2]
  checks:
  - {says: node-2 has been drained and is back, get: node node-2, drain: drained, with: {STATUS: Ready}}
  - {says: No logs pod is up to date, get: daemonset logs, with: {UP-TO-DATE: 0}}
  explanation: "`OnDelete` needs a deletion, and a drain deletes no DaemonSet pod. Delete it yourself while the node is drained."
- title: “A DaemonSet's percentage rounds down”
  text: "`metrics` runs on three nodes with `maxUnavailable: 50%`. An image that cannot be pulled will freeze the first wave, so that you can count it."
  question:
    ask: Half of three is one and a half. How many pods go down?
    choices: [One, Two]
    answer: 2
  commands:
  - kubectl set image daemonset/metrics metrics=registry.example/metrics:unpullable
  - kubectl get pods -l app=metrics
  mistake: [kubectl rollout restart daemonset/metrics]
  checks:
  - {says: Two metrics pods are down, get: pods -l app=metrics, with: {STATUS: ImagePullBackOff}, count: 2}
  explanation: A DaemonSet rounds `maxUnavailable` up. It is a Deployment that rounds it down.
- title: “--force overrides a budget”
  text: "`ledger`, on node-3, has one replica and `minAvailable: 1`."
  question:
    ask: Does `--force` get it off the node?
    choices: ["Yes", "Yes, once the timeout has passed", "No"]
    answer: 3
  commands:
  - kubectl drain node-3 --pod-selector app=ledger --force --timeout=12s
  - kubectl get pods -l app=ledger -o wide
  mistake: [kubectl drain node-3 --pod-selector app=ledger --disable-eviction]
  checks:
  - {says: The drain of node-3 is stuck, get: node node-3, drain: stuck}
  - {says: ledger still runs there, get: pods -l app=ledger, with: {NODE: node-3, READY: 1/1}}
  explanation: "`--force` answers one of kubectl's own checks, the one for pods with no controller. Budgets are enforced by the API server, and only `--disable-eviction` goes around them."
