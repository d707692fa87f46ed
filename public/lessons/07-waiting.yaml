version: 1
id: waiting
title: Grace periods, timeouts and a dead node
minutes: 9
goal: Know what a drain is waiting for, and what giving up does and does not undo.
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
  metadata: {name: worker}
  spec:
    replicas: 1
    selector: {matchLabels: {app: worker}}
    template:
      metadata: {labels: {app: worker}}
      spec:
        terminationGracePeriodSeconds: 60
        containers:
        - name: worker
          image: registry.example/worker:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
          lifecycle: {preStop: {sleep: {seconds: 40}}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 1
    serviceName: db
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers:
        - name: db
          image: registry.example/db:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
setup: [kubectl uncordon node-2]
steps:
- title: Run out of patience
  text: "`worker` takes some 45 seconds to finish its work, and has a grace period of 60. You give the drain 15."
  question:
    ask: What happens to the pod when the timeout comes?
    choices: [It is killed, It goes on shutting down, Its eviction is called off]
    answer: 2
  commands:
  - kubectl drain node-1 --timeout=15s
  - kubectl get pods -o wide
  mistake: [kubectl drain node-1]
  checks:
  - {says: kubectl has given up on node-1, get: node node-1, drain: stuck}
  - {says: node-1 has emptied all the same, get: pods, with: {NODE: node-1}, count: 0}
  explanation: "`--timeout` limits only how long kubectl watches. An eviction cannot be taken back, and the node stays cordoned."
- title: Cut the grace period
  text: Both pods are on node-2 now. Drain that, with the same timeout and one more flag.
  question:
    ask: The pod asks for 60 seconds, and the flag says 5. Which wins?
    choices: [The pod, The flag]
    answer: 2
  commands:
  - kubectl uncordon node-1
  - kubectl drain node-2 --timeout=15s --grace-period=5
  mistake: [kubectl uncordon node-1, kubectl drain node-2 --timeout=15s]
  checks:
  - {says: node-2 is drained, get: node node-2, drain: drained}
  - {says: Both pods are Ready on node-1, get: pods, with: {NODE: node-1, READY: 1/1}, count: 2}
  explanation: "`--grace-period` replaces the period of every pod on the node. The drain was quick because `worker` was killed in the middle of its work."
- title: Drain a dead node
  text: node-1 loses power, with both pods on it. `worker` belongs to a Deployment, and `db-0` to a StatefulSet.
  question:
    ask: Which of them does a drain get running on node-2?
    choices: [Both, Only `worker`, Neither]
    answer: 2
  commands:
  - kubectl uncordon node-2
  - power off node-1
  - kubectl drain node-1 --timeout=15s
  - kubectl get pods -o wide
  mistake: [kubectl uncordon node-2, power off node-1]
  checks:
  - {says: db-0 is stuck Terminating, get: pod db-0, with: {STATUS: Terminating}}
  - {says: A new worker is Ready on node-2, get: pods -l app=worker, with: {NODE: node-2, READY: 1/1}}
  explanation: Only the kubelet can confirm that a pod has stopped, and this one is silent. A ReplicaSet replaces a pod as soon as it is Terminating. A StatefulSet waits until it is gone, so that two never write to one disk.
- title: Get the database back
  text: You have seen with your own eyes that node-1 is off, and it will stay off. Get `db-0` running on node-2.
  solution:
  - kubectl taint node node-1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
  - kubectl get pods -o wide
  mistake: [kubectl drain node-1 --force --skip-wait-for-delete-timeout=1]
  checks:
  - {says: db-0 is Ready on node-2, get: pod db-0, with: {NODE: node-2, READY: 1/1}}
  explanation: The out-of-service taint is your word that the node is dead, so its pods are removed without the kubelet. Deleting the node, or the pod with `--force`, does the same. If the machine were only cut off, you would now have two databases.
