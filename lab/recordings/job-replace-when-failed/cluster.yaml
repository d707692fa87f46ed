apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T20:40:55Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "128"
    uid: 368f0d3c-396e-403c-9779-afeaffe819e4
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
    - lastHeartbeatTime: "2026-12-25T20:40:55Z"
      lastTransitionTime: "2026-12-25T20:40:55Z"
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
    creationTimestamp: "2026-12-25T20:40:55Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "132"
    uid: 6772e12d-aaa6-4b0c-9b03-299d52818990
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
    - lastHeartbeatTime: "2026-12-25T20:40:55Z"
      lastTransitionTime: "2026-12-25T20:40:55Z"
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
    creationTimestamp: "2026-12-25T20:40:55Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-3
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-3
    resourceVersion: "134"
    uid: 28da5308-a8ca-4bd9-9892-5c395899e0a9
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
    - lastHeartbeatTime: "2026-12-25T20:40:55Z"
      lastTransitionTime: "2026-12-25T20:40:55Z"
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
    creationTimestamp: "2026-12-25T20:40:55Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
      batch.kubernetes.io/job-name: batch
      controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
      job-name: batch
      tier: front
    name: batch-rzmtp
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
    resourceVersion: "122"
    uid: b4b6b0b0-3321-4d6c-b11e-13aecccc8097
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
        name: kube-api-access-xpst9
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
    - name: kube-api-access-xpst9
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
      lastTransitionTime: "2026-12-25T20:40:55Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:40:55Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:40:55Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:40:55Z"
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
          startedAt: "2026-12-25T20:40:55Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:40:55Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:40:55Z"
    generateName: web-8555674f-
    generation: 1
    labels:
      app: web
      pod-template-hash: 8555674f
      tier: front
    name: web-8555674f-pg5st
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-8555674f
      uid: 69522a3c-1e18-4837-98fc-3e623c44508f
    resourceVersion: "126"
    uid: a3759a74-806b-4f50-b21f-1eb15b7fbdad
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
        name: kube-api-access-mpb9m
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
    - name: kube-api-access-mpb9m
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
      lastTransitionTime: "2026-12-25T20:40:55Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:40:55Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:40:55Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:40:55Z"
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
          startedAt: "2026-12-25T20:40:55Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:40:55Z"
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T20:40:55Z"
    generation: 1
    name: front
    namespace: shop
    resourceVersion: "129"
    uid: bbff816b-4187-4b8b-a7ae-3c5c37c52906
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        tier: front
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:40:55Z"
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
    creationTimestamp: "2026-12-25T20:40:55Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "130"
    uid: ebf17a81-c4b6-44ff-93e3-01c695793068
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
    - lastTransitionTime: "2026-12-25T20:40:55Z"
      lastUpdateTime: "2026-12-25T20:40:55Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T20:40:55Z"
      lastUpdateTime: "2026-12-25T20:40:55Z"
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
    creationTimestamp: "2026-12-25T20:40:55Z"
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
      uid: ebf17a81-c4b6-44ff-93e3-01c695793068
    resourceVersion: "127"
    uid: 69522a3c-1e18-4837-98fc-3e623c44508f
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
    creationTimestamp: "2026-12-25T20:40:55Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
      batch.kubernetes.io/job-name: batch
      controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
      job-name: batch
      tier: front
    name: batch
    namespace: shop
    resourceVersion: "135"
    uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
    suspend: false
    template:
      metadata:
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
          batch.kubernetes.io/job-name: batch
          controller-uid: fb4e7b20-2350-45f0-aef2-de1aa470a436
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
    startTime: "2026-12-25T20:40:55Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:40:54Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 6ccdbe1b-9005-4047-88d7-841cadb69b2e
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:40:54Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 1cc332b2-c822-4fb0-9c45-186102824fcd
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
