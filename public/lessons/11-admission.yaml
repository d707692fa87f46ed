version: 1
id: admission
title: The pod that cannot come back
minutes: 10
goal: See a quota, and then a webhook, refuse the replacement of a pod that ran for months.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, role: policy}}
  spec: {taints: [{key: role, value: policy, effect: NoSchedule}]}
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
  apiVersion: v1
  kind: Namespace
  metadata: {name: guard}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: policy, namespace: guard}
  spec:
    replicas: 1
    selector: {matchLabels: {app: policy}}
    template:
      metadata: {labels: {app: policy}}
      spec:
        nodeSelector: {role: policy}
        tolerations: [{key: role, operator: Exists}]
        containers:
        - name: policy
          image: registry.example/policy:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: policy, namespace: guard}
  spec:
    selector: {app: policy}
    ports: [{port: 443, targetPort: 8443}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: policy}
  webhooks:
  - name: policy.example.com
    failurePolicy: Fail
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig: {service: {name: policy, namespace: guard, path: /validate}}
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
setup:
- kubectl uncordon node-3
- kubectl apply -f quota.yaml
files:
  web.yaml: |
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
            resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 256Mi}}
  quota.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec:
      hard: {limits.memory: 2Gi}
steps:
- title: A rule that came later
  text: "`web` has run on node-1 for months. Last week its namespace got a quota on memory limits, and nothing broke. node-3 has room."
  question:
    ask: What happens to `web` when node-1 is drained?
    choices: [It moves to node-3, The quota refuses the eviction, "It is evicted, and no new pod is made"]
    answer: 3
  commands:
  - kubectl get quota
  - kubectl drain node-1
  - kubectl get pods
  - kubectl describe replicaset -l app=web
  mistake: [kubectl cordon node-1]
  checks:
  - {says: kubectl reports node-1 drained, get: node node-1, drain: drained}
  - {says: "web has no pod, not even a Pending one", get: pods -l app=web, count: 0}
  - {says: web still wants one, get: deployment web, with: {READY: 0/1}}
  explanation: |
    Admission checks a pod once, when it is created. A quota on `limits.memory` refuses every new pod that sets no such limit, and leaves the old ones alone.

    No pod exists, so `get pods` shows nothing wrong. The cause is in the ReplicaSet's events.
- title: Bring it back
  text: Get `web` running again, and leave the quota as it is. `web.yaml`, in the editor, may help.
  solution:
  - kubectl apply -f web.yaml
  - kubectl get quota
  mistake: [kubectl delete quota team]
  checks:
  - {says: web is Ready on node-3, get: pods -l app=web, with: {NODE: node-3, READY: 1/1}}
  - {says: The quota counts it, get: quota team, with: {LIMIT: "limits.memory: 256Mi/2Gi"}}
  explanation: The template now meets the rule. A restart on any working day would have shown the fault, with the old pod still serving.
- title: Drain the gatekeeper
  text: The webhook `policy` is asked about every new pod in `default`. Its one pod runs on node-2, and can run nowhere else. Put node-1 back, then drain node-2 and node-3.
  question:
    ask: What happens to `web` this time?
    choices: [It moves to node-1 unchecked, Its new pod is Pending, No new pod is made]
    answer: 3
  commands:
  - kubectl uncordon node-1
  - kubectl drain node-2
  - kubectl drain node-3
  - kubectl get pods -A
  - kubectl get deployment web
  mistake: [kubectl uncordon node-1, kubectl drain node-3]
  checks:
  - {says: The webhook's pod is Pending, get: pods -n guard, with: {STATUS: Pending}}
  - {says: node-3 is drained, get: node node-3, drain: drained}
  - {says: node-1 has room for web, get: node node-1, with: {STATUS: Ready}}
  - {says: web has no pod, get: pods -l app=web, count: 0}
  - {says: web still wants one, get: deployment web, with: {READY: 0/1}}
  explanation: "With `failurePolicy: Fail`, a webhook that does not answer is a refusal. `kubectl get events` has the API server's words. Both drains succeeded, and neither said anything."
- title: Open the gate
  text: Get `web` running again, while node-3 stays cordoned.
  solution:
  - kubectl uncordon node-2
  - sleep 45
  - kubectl get pods -A
  mistake: [kubectl rollout restart deployment web]
  checks:
  - {says: web is Ready on node-1, get: pods -l app=web, with: {NODE: node-1, READY: 1/1}}
  - {says: node-3 is still cordoned, get: node node-3, with: {STATUS: "Ready,SchedulingDisabled"}}
  explanation: |
    The webhook had to come first. `web` followed only at its controller's next try, and those grow further apart with each failure. To keep a webhook from stopping the cluster:

    - Run two replicas, on different nodes, under a PDB.
    - Leave its own namespace out, so that its replacement never needs it.
