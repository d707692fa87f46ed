apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T20:39:39Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "125"
    uid: 72d7624d-cb53-4cb4-8640-19c55c2a5ba5
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T20:39:39Z"
      lastTransitionTime: "2026-12-25T20:39:39Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T20:39:39Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "129"
    uid: 5903b226-f9ba-45a9-a368-5fd2dba33ca1
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T20:39:39Z"
      lastTransitionTime: "2026-12-25T20:39:39Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T20:39:39Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-3
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-3
    resourceVersion: "132"
    uid: 9f9ab751-4528-45c1-a1ce-4f742b9c25db
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T20:39:39Z"
      lastTransitionTime: "2026-12-25T20:39:39Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:39:40Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
      batch.kubernetes.io/job-name: batch
      controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
      job-name: batch
      tier: front
    name: batch-vtd2q
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
    resourceVersion: "120"
    uid: e7a3c30c-0c89-4035-898f-b4c01eb35870
  spec:
    containers:
    - image: registry.example/batch:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gmjbv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-gmjbv
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/batch:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T20:39:40Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:39:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:39:40Z"
    generateName: web-8555674f-
    generation: 1
    labels:
      app: web
      pod-template-hash: 8555674f
      tier: front
    name: web-8555674f-xsclh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-8555674f
      uid: 88505a7b-79ca-4951-8023-f96eaec7627c
    resourceVersion: "124"
    uid: 9ec66edd-c2d1-4899-a14e-691a0b002f51
  spec:
    containers:
    - image: registry.example/web:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tg8tt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-tg8tt
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:39:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/web:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T20:39:40Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:39:40Z"
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T20:39:40Z"
    generation: 1
    name: front
    namespace: shop
    resourceVersion: "127"
    uid: 48fe01fe-fec6-40de-9326-0ea45a69afe9
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        tier: front
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:39:40Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T20:39:40Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "130"
    uid: 5c2b9f4b-2af9-4b66-ae86-a30b162173a0
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
          tier: front
      spec:
        containers:
        - image: registry.example/web:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T20:39:40Z"
      lastUpdateTime: "2026-12-25T20:39:40Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T20:39:40Z"
      lastUpdateTime: "2026-12-25T20:39:40Z"
      message: ReplicaSet "web-8555674f" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T20:39:40Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 8555674f
      tier: front
    name: web-8555674f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 5c2b9f4b-2af9-4b66-ae86-a30b162173a0
    resourceVersion: "128"
    uid: 88505a7b-79ca-4951-8023-f96eaec7627c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 8555674f
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 8555674f
          tier: front
      spec:
        containers:
        - image: registry.example/web:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T20:39:40Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
      batch.kubernetes.io/job-name: batch
      controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
      job-name: batch
      tier: front
    name: batch
    namespace: shop
    resourceVersion: "133"
    uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
    suspend: false
    template:
      metadata:
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
          batch.kubernetes.io/job-name: batch
          controller-uid: b24eeb83-9549-4e35-a89d-7d7f7c93be00
          job-name: batch
          tier: front
      spec:
        containers:
        - image: registry.example/batch:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    active: 1
    ready: 1
    startTime: "2026-12-25T20:39:40Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:39:37Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: fee0f08b-4c0b-4948-90e8-04ed25923213
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:39:37Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: a3ca36e6-cb79-4e1e-b966-8fe757f756dc
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
