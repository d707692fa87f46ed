version: 1
id: daemonset
title: The life of a DaemonSet's pod
minutes: 6
goal: Find out what does end a DaemonSet's pod, since a drain does not.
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
- title: Drain, then delete by hand
  text: The drain leaves the `logs` pod on node-1, so you delete it yourself.
  question:
    ask: node-1 is cordoned. Does the pod come back?
    choices: [Not until the uncordon, "Yes, on node-2", "Yes, on node-1"]
    answer: 3
  commands:
  - kubectl drain node-1 --ignore-daemonsets
  - kubectl delete pod -l app=logs --field-selector spec.nodeName=node-1
  - kubectl get pods -o wide
  mistake: [kubectl drain node-1 --ignore-daemonsets]
  checks:
  - {says: node-1 is drained, get: node node-1, drain: drained}
  - {says: A new logs pod is Ready on it, get: pods -l app=logs, with: {NODE: node-1, READY: 1/1}, new: true}
  explanation: DaemonSet pods tolerate the cordon's taint. Evicting one would only bring another, which is why kubectl never tries.
- title: Reboot the node
  text: "`power` is the sandbox's stand-in for the machine's switch."
  question:
    ask: Which `logs` pod runs on node-1 afterwards?
    choices: ["The same one, restarted", A new one with a new name]
    answer: 1
  commands:
  - power off node-1
  - kubectl get daemonset logs
  - power on node-1
  - kubectl get pods -l app=logs -o wide
  mistake: [power off node-1]
  checks:
  - {says: The logs pod on node-1 has restarted, get: pods -l app=logs, with: {NODE: node-1, READY: 1/1}, without: {RESTARTS: 0}}
  - {says: Both logs pods are Ready, get: daemonset logs, with: {READY: 2}}
  explanation: The Pod object outlives the reboot, and the kubelet starts its containers again. It tolerates a dead node for ever, where other pods get five minutes.
- title: Delete the node
  text: node-1 is to be retired. This takes about a minute, so you may want to raise the speed.
  question:
    ask: Does its `logs` pod get a replacement?
    choices: ["Yes, on node-2", "Yes, but it stays Pending", "No"]
    answer: 3
  commands:
  - kubectl delete node node-1
  - kubectl get daemonset logs
  mistake: [kubectl uncordon node-1]
  checks:
  - {says: The DaemonSet wants one pod, get: daemonset logs, with: {DESIRED: 1}}
  - {says: One logs pod is left, get: pods -l app=logs, count: 1}
  explanation: A DaemonSet has no replica count, only a list of nodes. The pod of a node that is gone is removed by the garbage collector.
- title: Stop it for good
  text: The team has moved to another log shipper. Get rid of the last `logs` pod so that it stays gone, and leave `web` running.
  solution:
  - kubectl delete daemonset logs
  - kubectl get pods
  mistake: [kubectl delete pod -l app=logs]
  checks:
  - {says: No logs pod is left, get: pods -l app=logs, count: 0}
  - {says: web is Ready, get: deployment web, with: {READY: 2/2}}
  explanation: Deleting the owner deletes its pods. That is a plain deletion, so no disruption budget is asked.
