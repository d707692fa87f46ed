apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:45Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: 7b6c655758
    name: coredns-7b6c655758-9fc7k
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-7b6c655758
      uid: c77c43cb-3141-4c7d-9157-784b6e3976ea
    uid: dc3636ea-9d64-40e9-bd80-5f42914504bd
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
    - lastTransitionTime: '2026-03-07T09:47:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:45Z'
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
    creationTimestamp: '2026-03-07T09:47:12Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: 7b6c655758
    name: coredns-7b6c655758-l28ng
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-7b6c655758
      uid: c77c43cb-3141-4c7d-9157-784b6e3976ea
    uid: b34ee016-4c0c-4293-9b43-668b3e122b3a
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
    - lastTransitionTime: '2026-03-07T09:47:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:12Z'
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
    creationTimestamp: '2026-03-07T09:47:01Z'
    labels:
      app: sender
      pod-template-hash: 4bb9846bf6
    name: sender-4bb9846bf6-sq66q
    namespace: mail
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: sender-4bb9846bf6
      uid: bf558e66-6a25-42dc-827e-abd2dea575f6
    uid: 1ab18d6d-d3dc-4471-9af4-c4c4794a908a
  spec:
    containers:
    - image: registry.example/mail/sender:1.3.0
      name: sender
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
    - lastTransitionTime: '2026-03-07T09:47:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:01Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: sender
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:56Z'
    labels:
      app: sender
      pod-template-hash: 4bb9846bf6
    name: sender-4bb9846bf6-vhd5n
    namespace: mail
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: sender-4bb9846bf6
      uid: bf558e66-6a25-42dc-827e-abd2dea575f6
    uid: d053e3ba-e943-40b0-97ff-29177718527f
  spec:
    containers:
    - image: registry.example/mail/sender:1.3.0
      name: sender
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: node-3
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:01Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: sender
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:09Z'
    labels:
      app: admission
      pod-template-hash: dcd74f8b87
    name: admission-dcd74f8b87-jfr9m
    namespace: policy
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: admission-dcd74f8b87
      uid: 40e07952-518a-42aa-bbb3-09ccd92b41db
    uid: 64b9382c-2610-48c1-9e07-265ed4612114
  spec:
    containers:
    - image: registry.example/policy/admission:1.14.2
      name: admission
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 200m
          memory: 384Mi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:52Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: admission
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:50Z'
    labels:
      app: api
      pod-template-hash: b585f6f7ff
    name: api-b585f6f7ff-jgsnr
    namespace: search
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-b585f6f7ff
      uid: 31719f9b-db3c-4c81-983b-37641bacbe74
    uid: 4192317f-41c9-422b-93f9-e2accfafff33
  spec:
    containers:
    - image: registry.example/search/api:2.7.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:57Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:50Z'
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
    creationTimestamp: '2026-03-07T09:49:40Z'
    labels:
      app: api
      pod-template-hash: b585f6f7ff
    name: api-b585f6f7ff-wqg8n
    namespace: search
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-b585f6f7ff
      uid: 31719f9b-db3c-4c81-983b-37641bacbe74
    uid: 53b9bf27-f5c3-4e30-a2af-57b3ee426dee
  spec:
    containers:
    - image: registry.example/search/api:2.7.1
      name: api
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
    nodeName: node-3
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:40Z'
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
    creationTimestamp: '2026-03-07T09:48:44Z'
    labels:
      app: site
      pod-template-hash: 65cbf87459
    name: site-65cbf87459-g4rj8
    namespace: tickets
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-65cbf87459
      uid: 481fd6ff-1060-45b9-8d63-774a3fdd8595
    uid: 85e87d5b-2305-4547-a217-ff67a5411580
  spec:
    containers:
    - image: registry.example/tickets/site:8.2.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: node-3
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:53Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:44Z'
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
    creationTimestamp: '2026-03-07T09:49:13Z'
    labels:
      app: site
      pod-template-hash: 65cbf87459
    name: site-65cbf87459-tdxsz
    namespace: tickets
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-65cbf87459
      uid: 481fd6ff-1060-45b9-8d63-774a3fdd8595
    uid: 29598b0c-9954-464a-b6c6-5be2ce2f4570
  spec:
    containers:
    - image: registry.example/tickets/site:8.2.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:22Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:13Z'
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
    creationTimestamp: '2026-03-07T09:47:32Z'
    labels:
      app: site
      pod-template-hash: 65cbf87459
    name: site-65cbf87459-v9vsf
    namespace: tickets
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-65cbf87459
      uid: 481fd6ff-1060-45b9-8d63-774a3fdd8595
    uid: 1b62bda4-c0c1-4ebc-8250-f07018f3ed34
  spec:
    containers:
    - image: registry.example/tickets/site:8.2.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: node-2
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:32Z'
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
    creationTimestamp: '2026-03-07T09:49:20Z'
    labels:
      app: site
      pod-template-hash: 65cbf87459
    name: site-65cbf87459-xsdcv
    namespace: tickets
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: site-65cbf87459
      uid: 481fd6ff-1060-45b9-8d63-774a3fdd8595
    uid: 99a8baaf-58ab-4c37-b725-510200c75812
  spec:
    containers:
    - image: registry.example/tickets/site:8.2.0
      name: site
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: node-1
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:29Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:20Z'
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
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
    name: node-1
    uid: 37e86b4d-7e05-4e57-a3b9-ef56d2d3dea9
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
    uid: 627e0e86-bd9d-4487-89e3-c9dad84b5faa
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
    uid: 32301ee4-79cd-4fc4-a794-ba2623543ac4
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
    name: site
    namespace: tickets
    uid: d558c6ca-d1cd-4543-92b6-b184cffd6ccb
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: site
  status:
    currentHealthy: 4
    desiredHealthy: 3
    disruptionsAllowed: 1
    expectedPods: 4
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: coredns
    namespace: kube-system
    uid: 11fc38b9-9224-452f-a565-a3dc239003ae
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
    name: sender
    namespace: mail
    uid: 3b384e0b-73f3-4dc9-b622-685ea67dd599
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: sender
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: sender
      spec:
        containers:
        - image: registry.example/mail/sender:1.3.0
          name: sender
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
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: admission
    namespace: policy
    uid: dc9bd122-7392-4ad2-99eb-fd02f615656f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: admission
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: admission
      spec:
        containers:
        - image: registry.example/policy/admission:1.14.2
          name: admission
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 200m
              memory: 384Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: api
    namespace: search
    uid: 75dbbdc7-411f-495c-9b86-6913526e317f
  spec:
    replicas: 2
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
        - image: registry.example/search/api:2.7.1
          name: api
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 300m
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
    name: site
    namespace: tickets
    uid: 75d22773-2c41-45d9-9470-ad8486721b29
  spec:
    replicas: 4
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
        - image: registry.example/tickets/site:8.2.0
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
    availableReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      k8s-app: kube-dns
      pod-template-hash: 7b6c655758
    name: coredns-7b6c655758
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: coredns
      uid: 11fc38b9-9224-452f-a565-a3dc239003ae
    uid: c77c43cb-3141-4c7d-9157-784b6e3976ea
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: 7b6c655758
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: 7b6c655758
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
      app: sender
      pod-template-hash: 4bb9846bf6
    name: sender-4bb9846bf6
    namespace: mail
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: sender
      uid: 3b384e0b-73f3-4dc9-b622-685ea67dd599
    uid: bf558e66-6a25-42dc-827e-abd2dea575f6
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: sender
        pod-template-hash: 4bb9846bf6
    template:
      metadata:
        labels:
          app: sender
          pod-template-hash: 4bb9846bf6
      spec:
        containers:
        - image: registry.example/mail/sender:1.3.0
          name: sender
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
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      app: admission
      pod-template-hash: dcd74f8b87
    name: admission-dcd74f8b87
    namespace: policy
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: admission
      uid: dc9bd122-7392-4ad2-99eb-fd02f615656f
    uid: 40e07952-518a-42aa-bbb3-09ccd92b41db
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: admission
        pod-template-hash: dcd74f8b87
    template:
      metadata:
        labels:
          app: admission
          pod-template-hash: dcd74f8b87
      spec:
        containers:
        - image: registry.example/policy/admission:1.14.2
          name: admission
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 200m
              memory: 384Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      app: api
      pod-template-hash: b585f6f7ff
    name: api-b585f6f7ff
    namespace: search
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: api
      uid: 75dbbdc7-411f-495c-9b86-6913526e317f
    uid: 31719f9b-db3c-4c81-983b-37641bacbe74
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: api
        pod-template-hash: b585f6f7ff
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: b585f6f7ff
      spec:
        containers:
        - image: registry.example/search/api:2.7.1
          name: api
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: 300m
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
      app: site
      pod-template-hash: 65cbf87459
    name: site-65cbf87459
    namespace: tickets
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: site
      uid: 75d22773-2c41-45d9-9470-ad8486721b29
    uid: 481fd6ff-1060-45b9-8d63-774a3fdd8595
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: site
        pod-template-hash: 65cbf87459
    template:
      metadata:
        labels:
          app: site
          pod-template-hash: 65cbf87459
      spec:
        containers:
        - image: registry.example/tickets/site:8.2.0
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
    availableReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-cluster-critical
    uid: 8d6d7b5e-db6e-43f5-95ba-ac86e11ce7fc
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-node-critical
    uid: db5eb755-b980-4ee2-84fb-b278f93dc149
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    uid: 411cfff9-cf32-45af-b167-bbf958f05757
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    labels:
      kubernetes.io/metadata.name: mail
    name: mail
    uid: f0dfe31e-98ad-4e04-88a3-b3afafdc0c1b
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    labels:
      kubernetes.io/metadata.name: policy
    name: policy
    uid: 7e812985-9ae8-441c-a9c5-223301db279e
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    labels:
      kubernetes.io/metadata.name: search
    name: search
    uid: 3edc99a8-93bb-47af-9afa-fe83d92546a8
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    labels:
      kubernetes.io/metadata.name: tickets
    name: tickets
    uid: d46e2e26-4188-4d75-83cf-fe3a818c4c76
- apiVersion: v1
  kind: Service
  metadata:
    name: admission
    namespace: policy
    uid: 6e07d6d4-e5c7-49b9-a074-7689a4e1202f
  spec:
    ports:
    - name: https
      port: 443
      targetPort: 8080
    selector:
      app: admission
    type: ClusterIP
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: search
    uid: 5a9f1282-b4d1-4ae7-b798-cf9b216b81ad
  spec:
    ports:
    - name: http
      port: 80
      targetPort: 8080
    selector:
      app: api
    type: ClusterIP
- apiVersion: v1
  kind: Service
  metadata:
    name: site
    namespace: tickets
    uid: 7c19fb9d-1a86-44b6-9285-722e811b2d0b
  spec:
    ports:
    - name: http
      port: 80
      targetPort: 8080
    selector:
      app: site
    type: ClusterIP
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: api
    namespace: search
    uid: eae720c3-3ae3-4058-8d62-05fcc4399a5e
  spec:
    rules:
    - host: search.tickets.example
      http:
        paths:
        - backend:
            service:
              name: api
              port:
                name: http
          path: /
          pathType: Prefix
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site
    namespace: tickets
    uid: 25f5ddd2-91a7-48d1-b718-7fb9b6e8ffb6
  spec:
    rules:
    - host: tickets.example
      http:
        paths:
        - backend:
            service:
              name: site
              port:
                name: http
          path: /
          pathType: Prefix
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    name: default
    namespace: kube-system
    uid: 6cd7fa88-71a2-4371-8544-d21a5357861e
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    name: default
    namespace: mail
    uid: 3903e52b-dd9a-4986-8677-829e0bd7e7a7
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    name: default
    namespace: policy
    uid: c8086fa3-239b-43fe-9ca5-6d06f41e3d60
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    name: default
    namespace: search
    uid: 07aaad2a-33e6-40d7-bac6-75875a5dfb88
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-03-10T09:30:00Z'
    name: default
    namespace: tickets
    uid: 6cacc63a-8640-4474-9bbb-76ed8b5d9683
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: admission
    uid: c7dd8ed4-1a5a-4238-b42c-98c0ab9d441d
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: admission
        namespace: policy
        path: /validate
        port: 443
    failurePolicy: Fail
    name: validate.policy.example
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - policy
    rules:
    - apiGroups:
      - ''
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
    sideEffects: None
kind: List
