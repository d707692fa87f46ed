# An OnDelete DaemonSet whose pod has not had the last change, on a control-plane node that is short of memory.
kind: List
items:
  - kind: Node
    metadata: {name: a, labels: {node-role.kubernetes.io/control-plane: ""}}
    status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}, conditions: [{type: Ready, status: "True"}, {type: MemoryPressure, status: "True"}]}
  - kind: DaemonSet
    metadata: {name: agent, namespace: ops, generation: 2, annotations: {deprecated.daemonset.template.generation: "2"}}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: "agent:2"}]}}
    status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, numberReady: 1, updatedNumberScheduled: 0}
  - kind: Pod
    metadata:
      name: agent-x2x4z
      namespace: ops
      labels: {app: agent, controller-revision-hash: 5d8f7, pod-template-generation: "1"}
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
    spec: {nodeName: a, containers: [{name: main, image: "agent:1"}]}
