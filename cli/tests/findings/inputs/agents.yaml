# DaemonSets with every weakness, on three unlike nodes.
kind: List
items:
  - {kind: Node, metadata: {name: a, labels: {os: linux}}, status: &room {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
  - {kind: Node, metadata: {name: b, labels: {os: linux}}, spec: {taints: [{key: gpu, effect: NoSchedule}]}, status: *room}
  - {kind: Node, metadata: {name: c, labels: {os: windows}}, status: *room}
  - kind: DaemonSet
    metadata: {name: agent, namespace: ops}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {nodeSelector: {os: linux}, terminationGracePeriodSeconds: 300, containers: [{name: main, image: "agent:latest"}]}
  - {kind: PodDisruptionBudget, metadata: {name: agent, namespace: ops}, spec: {minAvailable: 1, selector: {matchLabels: {app: agent}}}}
  - kind: DaemonSet
    metadata: {name: giant, namespace: ops}
    spec:
      selector: {matchLabels: {app: giant}}
      template:
        metadata: {labels: {app: giant}}
        spec: {containers: [{name: main, image: "giant:1", resources: {requests: {cpu: 8}}}]}
