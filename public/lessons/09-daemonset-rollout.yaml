version: 1
id: daemonset-rollout
title: Rolling out a DaemonSet
minutes: 12
goal: Set the pace of a DaemonSet's rollout, stall it in two ways, and recover.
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
  metadata: {name: node-4, labels: {kubernetes.io/hostname: node-4}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 2}}
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers:
        - name: agent
          image: registry.example/agent:1.0
          resources: {requests: {cpu: 100m, memory: 256Mi}}
          ports: [{containerPort: 9100, hostPort: 9100}]
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: agent}
  spec:
    minAvailable: 4
    selector: {matchLabels: {app: agent}}
steps:
- title: Two budgets
  text: "`agent` runs on four nodes. Its update strategy has `maxUnavailable: 2`, and its disruption budget has `minAvailable: 4`."
  question:
    ask: How many pods are replaced at a time?
    choices: [None; the disruption budget forbids it, One, Two]
    answer: 3
  commands:
  - kubectl set image daemonset/agent agent=registry.example/agent:2.0
  - kubectl rollout status daemonset/agent
  mistake: [kubectl set image daemonset/agent agent=registry.example/agent:1.0]
  checks:
  - {says: Four new pods are Ready, get: pods, with: {READY: 1/1}, new: true, count: 4}
  explanation: A controller deletes its own pods, and only evictions ask a disruption budget. A rollout's one limit is its strategy.
- title: Surge, with a host port
  text: To leave no node without an agent, you have the new pod start before the old one stops. The agent listens on host port 9100.
  question:
    ask: How far does the rollout get?
    choices: [To the end, One node is updated, No node is updated]
    answer: 3
  commands:
  - kubectl patch daemonset agent -p '{"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":1,"maxUnavailable":0}}}}'
  - kubectl set image daemonset/agent agent=registry.example/agent:3.0
  - kubectl get pods
  mistake: [kubectl set image daemonset/agent agent=registry.example/agent:3.0]
  checks:
  - {says: One new pod is Pending, get: pods, with: {STATUS: Pending}, count: 1}
  explanation: The new pod needs the port that the old one holds, and the old one stays until the new one is Ready. Select the Pending pod in the picture to read the scheduler's reason.
- title: Get it moving
  text: Let the rollout of 3.0 finish, with at least three agents Ready at every moment.
  solution:
  - kubectl patch daemonset agent -p '{"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
  - kubectl get daemonset agent
  mistake: [kubectl delete pods -l app=agent]
  checks:
  - {says: All four run 3.0, get: daemonset agent, with: {UP-TO-DATE: 4, READY: 4, IMAGES: "registry.example/agent:3.0"}}
  - {says: No pod is Pending, get: pods, with: {STATUS: Pending}, count: 0}
  - {says: Three were Ready throughout, get: daemonset agent, keptReady: 3}
  explanation: With a host port, the old pod has to go first. A short gap on each node is the price.
- title: A bad image
  text: Somebody mistypes a tag. In the sandbox, the tag `unpullable` can never be pulled.
  question:
    ask: How many nodes lose their agent?
    choices: [None, One, "All four, in turn"]
    answer: 2
  commands:
  - kubectl set image daemonset/agent agent=registry.example/agent:unpullable
  - kubectl get pods
  - kubectl rollout status daemonset/agent --timeout=5s
  mistake: [kubectl set image daemonset/agent agent=registry.example/agent:4.0]
  checks:
  - {says: One pod cannot pull its image, get: pods, with: {STATUS: ImagePullBackOff}, count: 1}
  explanation: The broken pod uses up `maxUnavailable`, so the rollout stops there. It stays so for ever, because nothing rolls back by itself.
- title: Go back
  text: Get all four agents Ready on 3.0 again, without disturbing the three that are well.
  solution:
  - kubectl rollout history daemonset/agent
  - kubectl rollout undo daemonset/agent
  - kubectl get daemonset agent
  mistake: [kubectl rollout restart daemonset/agent]
  checks:
  - {says: All four run 3.0, get: daemonset agent, with: {UP-TO-DATE: 4, READY: 4, IMAGES: "registry.example/agent:3.0"}}
  - {says: Only one pod was replaced, get: pods, new: true, count: 1}
  explanation: An undo is a rollout to the earlier template. Three pods already match it, so only the broken one is replaced.
- title: OnDelete
  text: From now on you want to pick the moment for each node yourself.
  question:
    ask: You set a new image, and delete the pod on node-1. How many pods then run 4.0?
    choices: [None, One, All four]
    answer: 2
  commands:
  - kubectl patch daemonset agent -p '{"spec":{"updateStrategy":{"type":"OnDelete"}}}'
  - kubectl set image daemonset/agent agent=registry.example/agent:4.0
  - kubectl rollout status daemonset/agent
  - kubectl delete pod --field-selector spec.nodeName=node-1
  - kubectl get daemonset agent
  mistake: [kubectl set image daemonset/agent agent=registry.example/agent:4.0]
  checks:
  - {says: One of four pods is up to date, get: daemonset agent, with: {UP-TO-DATE: 1, READY: 4}}
  explanation: Under `OnDelete`, a new template waits until a pod is deleted. Watch the column UP-TO-DATE, since `rollout status` has nothing to say.
