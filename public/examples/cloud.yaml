apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:39Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: 8464964cdc
    name: coredns-8464964cdc-28fgf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-8464964cdc
      uid: d5f42e1c-2244-442b-9d5b-3279bd020de7
    uid: 338c0523-423c-47c1-a928-46ca625f770a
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
    nodeName: gke-production-europe-default-pool-3f9a1c2e-h9tw
    priority: 2000000000
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:39Z'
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
    creationTimestamp: '2026-03-07T09:47:22Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: 8464964cdc
    name: coredns-8464964cdc-rkptq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-8464964cdc
      uid: d5f42e1c-2244-442b-9d5b-3279bd020de7
    uid: 59ce9ae6-acf5-42b9-94d1-3e7573c7151b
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
    nodeName: gke-production-europe-default-pool-3f9a1c2e-x7k2
    priority: 2000000000
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:25Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:22Z'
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
    creationTimestamp: '2026-03-07T09:48:30Z'
    labels:
      app: search
      pod-template-hash: 854779b685
    name: search-854779b685-hcr7j
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: search-854779b685
      uid: 7d7c7c4f-b952-499d-9f8f-9cfabbe16a2d
    uid: c8f9ba47-90d3-4321-9f78-96da8188eb0a
  spec:
    containers:
    - image: registry.example/news/search:3.1.2
      name: search
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: gke-production-europe-default-pool-3f9a1c2e-4mzq
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:13Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: search
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:16Z'
    labels:
      app: search
      pod-template-hash: 854779b685
    name: search-854779b685-x2rtv
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: search-854779b685
      uid: 7d7c7c4f-b952-499d-9f8f-9cfabbe16a2d
    uid: a0d83e97-e3c6-4757-9e95-a1d1afd938cd
  spec:
    containers:
    - image: registry.example/news/search:3.1.2
      name: search
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: gke-production-europe-default-pool-3f9a1c2e-4mzq
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: search
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:22Z'
    labels:
      app: site
      pod-template-hash: 949cfbdbd9
    name: site-949cfbdbd9-fzfsw
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-949cfbdbd9
      uid: 7de5bb5f-2cf7-405a-80b5-c95b58381ac3
    uid: 2beaf385-c07c-456d-94a1-df14f5b94c20
  spec:
    containers:
    - image: registry.example/news/site:12.4.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: gke-production-europe-default-pool-3f9a1c2e-4mzq
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: site
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:26Z'
    labels:
      app: site
      pod-template-hash: 949cfbdbd9
    name: site-949cfbdbd9-h5m56
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-949cfbdbd9
      uid: 7de5bb5f-2cf7-405a-80b5-c95b58381ac3
    uid: ecb0829e-00b5-4baa-af26-30926c9b2e75
  spec:
    containers:
    - image: registry.example/news/site:12.4.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: gke-production-europe-default-pool-3f9a1c2e-x7k2
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:40Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: site
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:06Z'
    labels:
      app: site
      pod-template-hash: 949cfbdbd9
    name: site-949cfbdbd9-nk89k
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-949cfbdbd9
      uid: 7de5bb5f-2cf7-405a-80b5-c95b58381ac3
    uid: f12128a6-bf74-4b6d-acbd-85fb665bc6d8
  spec:
    containers:
    - image: registry.example/news/site:12.4.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: gke-production-europe-default-pool-3f9a1c2e-h9tw
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: site
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      cloud.google.com/gke-nodepool: default-pool
      kubernetes.io/hostname: gke-production-europe-default-pool-3f9a1c2e-4mzq
      kubernetes.io/os: linux
    name: gke-production-europe-default-pool-3f9a1c2e-4mzq
    uid: 22b05990-5a76-478a-bb2e-7ed025e5dd57
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 13619200Ki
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
      cloud.google.com/gke-nodepool: default-pool
      kubernetes.io/hostname: gke-production-europe-default-pool-3f9a1c2e-h9tw
      kubernetes.io/os: linux
    name: gke-production-europe-default-pool-3f9a1c2e-h9tw
    uid: cc7f3184-9f96-42e7-b7f9-3bcc02bde738
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 13619200Ki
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
      cloud.google.com/gke-nodepool: default-pool
      kubernetes.io/hostname: gke-production-europe-default-pool-3f9a1c2e-x7k2
      kubernetes.io/os: linux
    name: gke-production-europe-default-pool-3f9a1c2e-x7k2
    uid: 68f6571c-b903-466a-ac06-b7b10d3a10ff
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 13619200Ki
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
    name: site
    namespace: news
    uid: ddb87aca-87d9-496e-95ba-fb23616f89b0
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: site
  status:
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: coredns
    namespace: kube-system
    uid: f4d01f67-ebc0-43a7-8c61-ed8ba97f86cf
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
    name: search
    namespace: news
    uid: 7af91008-7f0a-4bea-8304-5ef26220def6
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: search
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: search
      spec:
        containers:
        - image: registry.example/news/search:3.1.2
          name: search
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 750m
              memory: 2Gi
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
    name: site
    namespace: news
    uid: f09ca455-e7f6-4f59-81ff-d94350a038f1
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: site
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: site
      spec:
        containers:
        - image: registry.example/news/site:12.4.0
          name: site
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      k8s-app: kube-dns
      pod-template-hash: 8464964cdc
    name: coredns-8464964cdc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: coredns
      uid: f4d01f67-ebc0-43a7-8c61-ed8ba97f86cf
    uid: d5f42e1c-2244-442b-9d5b-3279bd020de7
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: 8464964cdc
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: 8464964cdc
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
      app: search
      pod-template-hash: 854779b685
    name: search-854779b685
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: search
      uid: 7af91008-7f0a-4bea-8304-5ef26220def6
    uid: 7d7c7c4f-b952-499d-9f8f-9cfabbe16a2d
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: search
        pod-template-hash: 854779b685
    template:
      metadata:
        labels:
          app: search
          pod-template-hash: 854779b685
      spec:
        containers:
        - image: registry.example/news/search:3.1.2
          name: search
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 750m
              memory: 2Gi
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
      app: site
      pod-template-hash: 949cfbdbd9
    name: site-949cfbdbd9
    namespace: news
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: site
      uid: f09ca455-e7f6-4f59-81ff-d94350a038f1
    uid: 7de5bb5f-2cf7-405a-80b5-c95b58381ac3
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: site
        pod-template-hash: 949cfbdbd9
    template:
      metadata:
        labels:
          app: site
          pod-template-hash: 949cfbdbd9
      spec:
        containers:
        - image: registry.example/news/site:12.4.0
          name: site
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-cluster-critical
    uid: 866b5165-d461-4483-b877-cc0459ccacd8
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-node-critical
    uid: c49ed2c4-07c2-44db-912b-979d90dd22f1
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
