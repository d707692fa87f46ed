apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:34Z'
    labels:
      controller-revision-hash: bd847bc994
      k8s-app: calico-node
      pod-template-generation: '1'
    name: calico-node-kddcl
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 32f97d6c-623f-4d00-81d8-e1706993f641
    uid: 2e60faa4-7686-41f2-81fa-6737c7b47824
  spec:
    containers:
    - image: calico/node:v3.30.3
      name: calico-node
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 9099
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    hostNetwork: true
    nodeName: node-3
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:47Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: calico-node
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:55Z'
    labels:
      controller-revision-hash: bd847bc994
      k8s-app: calico-node
      pod-template-generation: '1'
    name: calico-node-qssbs
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 32f97d6c-623f-4d00-81d8-e1706993f641
    uid: 3fa30e34-e32c-41c9-8011-3cc9c17407c2
  spec:
    containers:
    - image: calico/node:v3.30.3
      name: calico-node
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 9099
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    hostNetwork: true
    nodeName: node-1
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:10Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: calico-node
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:55Z'
    labels:
      controller-revision-hash: bd847bc994
      k8s-app: calico-node
      pod-template-generation: '1'
    name: calico-node-w8lvf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 32f97d6c-623f-4d00-81d8-e1706993f641
    uid: 946dee10-35f6-4ddb-a7f3-3f5392f3ab4f
  spec:
    containers:
    - image: calico/node:v3.30.3
      name: calico-node
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 9099
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    hostNetwork: true
    nodeName: node-2
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:50:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: calico-node
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:12Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9d4d6b9c97
    name: coredns-9d4d6b9c97-5fbtv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-9d4d6b9c97
      uid: d1af5a44-ecf4-4ba4-83eb-f57b4e04d3b2
    uid: 1db32442-0006-4d88-8d5d-7bcbc1846702
  spec:
    containers:
    - image: coredns/coredns:1.12.1
      name: coredns
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8181
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: node-2
    priority: 2000000000
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: coredns
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:23Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9d4d6b9c97
    name: coredns-9d4d6b9c97-69ndc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-9d4d6b9c97
      uid: d1af5a44-ecf4-4ba4-83eb-f57b4e04d3b2
    uid: 84cc0b69-d91e-4469-8aba-0908b993a3be
  spec:
    containers:
    - image: coredns/coredns:1.12.1
      name: coredns
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8181
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: node-3
    priority: 2000000000
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:26Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:23Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: coredns
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:44Z'
    labels:
      controller-revision-hash: 754485f65c
      k8s-app: kube-proxy
      pod-template-generation: '1'
    name: kube-proxy-5l5bp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 686cfa21-0bb9-4c54-ab03-b28136e178f4
    uid: 28957b85-b086-4190-b54f-f555f451dac1
  spec:
    containers:
    - image: kubernetes/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
    hostNetwork: true
    nodeName: node-3
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:46Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-proxy
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:37Z'
    labels:
      controller-revision-hash: 754485f65c
      k8s-app: kube-proxy
      pod-template-generation: '1'
    name: kube-proxy-fznq9
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 686cfa21-0bb9-4c54-ab03-b28136e178f4
    uid: 32159450-0c5c-47a4-8ad0-a8ea4443a006
  spec:
    containers:
    - image: kubernetes/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
    hostNetwork: true
    nodeName: node-1
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:39Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-proxy
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:57Z'
    labels:
      controller-revision-hash: 754485f65c
      k8s-app: kube-proxy
      pod-template-generation: '1'
    name: kube-proxy-gwmx4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 686cfa21-0bb9-4c54-ab03-b28136e178f4
    uid: bbc05c47-1043-46f8-a7f4-22d4c4da0d26
  spec:
    containers:
    - image: kubernetes/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
    hostNetwork: true
    nodeName: node-2
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:59Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-proxy
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:03Z'
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45-9smcw
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-5446889b45
      uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
    uid: aac1b009-244e-46c7-aaf5-6ab38a06f50a
  spec:
    containers:
    - image: registry.example/payments/api:7.3.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 1500m
          memory: 3Gi
    nodeName: node-3
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:29Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:03Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: api
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:33Z'
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45-f98v8
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-5446889b45
      uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
    uid: 8b8eabfb-b388-4866-8439-ea92f2acd9c4
  spec:
    containers:
    - image: registry.example/payments/api:7.3.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 1500m
          memory: 3Gi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: api
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:33Z'
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45-fmf6j
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-5446889b45
      uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
    uid: 024293d7-5eec-44cc-bc5c-6aa6046c5f86
  spec:
    containers:
    - image: registry.example/payments/api:7.3.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 1500m
          memory: 3Gi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: api
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:08Z'
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45-hkp79
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-5446889b45
      uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
    uid: ac62fa42-c509-40e8-86ee-44e109d2d86a
  spec:
    containers:
    - image: registry.example/payments/api:7.3.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 1500m
          memory: 3Gi
    nodeName: node-2
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: api
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:11Z'
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45-nzbsq
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-5446889b45
      uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
    uid: d084ccf2-c59c-4681-9402-68fdf26c6e3f
  spec:
    containers:
    - image: registry.example/payments/api:7.3.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 1500m
          memory: 3Gi
    nodeName: node-2
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:34Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: api
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:47Z'
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45-sxt9v
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-5446889b45
      uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
    uid: 900f088d-4fac-4d9a-b038-985925289409
  spec:
    containers:
    - image: registry.example/payments/api:7.3.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 1500m
          memory: 3Gi
    nodeName: node-3
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:50:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:47Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: api
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:07Z'
    labels:
      app: ledger
      pod-template-hash: 46676b4d57
    name: ledger-46676b4d57-ccp68
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ledger-46676b4d57
      uid: 7c5ccac6-0054-4a18-8eb5-088cec99a45f
    uid: e11e1b8b-6f26-4177-bb99-872e58f2fb04
  spec:
    containers:
    - image: registry.example/payments/ledger:5.12.0
      name: ledger
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 512Mi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:20Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: ledger
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:59Z'
    labels:
      app: ledger
      pod-template-hash: 46676b4d57
    name: ledger-46676b4d57-qh7xs
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ledger-46676b4d57
      uid: 7c5ccac6-0054-4a18-8eb5-088cec99a45f
    uid: 627c7a81-dddd-49f9-86a9-b0aebe045483
  spec:
    containers:
    - image: registry.example/payments/ledger:5.12.0
      name: ledger
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 512Mi
    nodeName: node-3
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:13Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: ledger
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:29Z'
    labels:
      app: webhooks
      pod-template-hash: 976b5d4666
    name: webhooks-976b5d4666-hcczg
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: webhooks-976b5d4666
      uid: d31e2219-8680-456a-a5d6-072b43bf9014
    uid: 6b815622-e069-41fb-93e4-94e4eb1481c1
  spec:
    containers:
    - image: registry.example/payments/webhooks:2.0.6
      name: webhooks
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: node-2
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:35Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: webhooks
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:24Z'
    labels:
      app: webhooks
      pod-template-hash: 976b5d4666
    name: webhooks-976b5d4666-lrkjf
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: webhooks-976b5d4666
      uid: d31e2219-8680-456a-a5d6-072b43bf9014
    uid: a0e320a8-8e2f-4990-80c7-ccd8964d3d72
  spec:
    containers:
    - image: registry.example/payments/webhooks:2.0.6
      name: webhooks
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:29Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: webhooks
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
    name: node-1
    uid: f28930b4-8237-4b79-9829-33727144fcda
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 15155200Ki
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-03-10T09:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
    name: node-2
    uid: 4390c3ea-869b-410d-ab8d-7312f338bbc5
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 15155200Ki
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-03-10T09:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      kubernetes.io/hostname: node-3
      kubernetes.io/os: linux
    name: node-3
    uid: 3846b41f-22f6-476e-9666-124c48a6678e
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 15155200Ki
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-03-10T09:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    generation: 1
    name: api
    namespace: payments
    uid: 3db4682d-cde3-406e-a5c0-689db6c4d440
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: api
  status:
    currentHealthy: 6
    desiredHealthy: 5
    disruptionsAllowed: 1
    expectedPods: 6
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: coredns
    namespace: kube-system
    uid: eeb54407-8ba2-4b00-aed0-164036c0731f
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          k8s-app: kube-dns
      spec:
        containers:
        - image: coredns/coredns:1.12.1
          name: coredns
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8181
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        priorityClassName: system-cluster-critical
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: api
    namespace: payments
    uid: 991d20b1-7476-42fd-a6a1-a7aded56f468
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: api
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: api
      spec:
        containers:
        - image: registry.example/payments/api:7.3.1
          name: api
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 1500m
              memory: 3Gi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
    updatedReplicas: 6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: ledger
    namespace: payments
    uid: 00f0a59a-abfd-4f2b-a078-6204b1a59e3b
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: ledger
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ledger
      spec:
        containers:
        - image: registry.example/payments/ledger:5.12.0
          name: ledger
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 100m
              memory: 512Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: webhooks
    namespace: payments
    uid: 3490ed82-9381-451e-8783-99885bd10192
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: webhooks
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: webhooks
      spec:
        containers:
        - image: registry.example/payments/webhooks:2.0.6
          name: webhooks
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9d4d6b9c97
    name: coredns-9d4d6b9c97
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: coredns
      uid: eeb54407-8ba2-4b00-aed0-164036c0731f
    uid: d1af5a44-ecf4-4ba4-83eb-f57b4e04d3b2
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: 9d4d6b9c97
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: 9d4d6b9c97
      spec:
        containers:
        - image: coredns/coredns:1.12.1
          name: coredns
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8181
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        priorityClassName: system-cluster-critical
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      app: api
      pod-template-hash: 5446889b45
    name: api-5446889b45
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: api
      uid: 991d20b1-7476-42fd-a6a1-a7aded56f468
    uid: 51c58b7f-b497-42f9-91ee-2f702d5ca9a3
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: api
        pod-template-hash: 5446889b45
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 5446889b45
      spec:
        containers:
        - image: registry.example/payments/api:7.3.1
          name: api
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 1500m
              memory: 3Gi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      app: ledger
      pod-template-hash: 46676b4d57
    name: ledger-46676b4d57
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ledger
      uid: 00f0a59a-abfd-4f2b-a078-6204b1a59e3b
    uid: 7c5ccac6-0054-4a18-8eb5-088cec99a45f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: ledger
        pod-template-hash: 46676b4d57
    template:
      metadata:
        labels:
          app: ledger
          pod-template-hash: 46676b4d57
      spec:
        containers:
        - image: registry.example/payments/ledger:5.12.0
          name: ledger
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 100m
              memory: 512Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      app: webhooks
      pod-template-hash: 976b5d4666
    name: webhooks-976b5d4666
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: webhooks
      uid: 3490ed82-9381-451e-8783-99885bd10192
    uid: d31e2219-8680-456a-a5d6-072b43bf9014
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: webhooks
        pod-template-hash: 976b5d4666
    template:
      metadata:
        labels:
          app: webhooks
          pod-template-hash: 976b5d4666
      spec:
        containers:
        - image: registry.example/payments/webhooks:2.0.6
          name: webhooks
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    generation: 1
    name: calico-node
    namespace: kube-system
    uid: 32f97d6c-623f-4d00-81d8-e1706993f641
  spec:
    selector:
      matchLabels:
        k8s-app: calico-node
    template:
      metadata:
        labels:
          k8s-app: calico-node
      spec:
        containers:
        - image: calico/node:v3.30.3
          name: calico-node
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 9099
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
        hostNetwork: true
        priorityClassName: system-node-critical
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    generation: 1
    name: kube-proxy
    namespace: kube-system
    uid: 686cfa21-0bb9-4c54-ab03-b28136e178f4
  spec:
    selector:
      matchLabels:
        k8s-app: kube-proxy
    template:
      metadata:
        labels:
          k8s-app: kube-proxy
      spec:
        containers:
        - image: kubernetes/kube-proxy:v1.34.3
          name: kube-proxy
          resources:
            requests:
              cpu: 100m
              memory: 64Mi
        hostNetwork: true
        priorityClassName: system-node-critical
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 3
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-cluster-critical
    uid: 342dd9e7-47e9-44af-b600-82c482062a58
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-node-critical
    uid: 23471735-e400-4e46-ac59-27f717da502b
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
