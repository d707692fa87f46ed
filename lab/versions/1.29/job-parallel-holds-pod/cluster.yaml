apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-31T06:49:58Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "113"
    uid: 60553129-b439-4395-ab17-5626a61d4825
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
    - lastHeartbeatTime: "2026-12-31T06:49:58Z"
      lastTransitionTime: "2026-12-31T06:49:58Z"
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
    creationTimestamp: "2026-12-31T06:49:58Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "116"
    uid: 6c096d05-7753-40d3-abf5-27026f49bb0f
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
    - lastHeartbeatTime: "2026-12-31T06:49:58Z"
      lastTransitionTime: "2026-12-31T06:49:58Z"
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
    creationTimestamp: "2026-12-31T06:49:59Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
      batch.kubernetes.io/job-name: batch
      controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
      job-name: batch
    name: batch-7jgln
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
    resourceVersion: "108"
    uid: 4c51da87-85cf-44d6-832a-c54a3e238cb5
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
        name: kube-api-access-g7df9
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
    - name: kube-api-access-g7df9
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
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/batch:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T06:49:59Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-12-31T06:49:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:49:59Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
      batch.kubernetes.io/job-name: batch
      controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
      job-name: batch
    name: batch-nhh5f
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
    resourceVersion: "112"
    uid: bff03593-42f4-4cce-9f05-6ead134d2d45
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
        name: kube-api-access-qfbnw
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
    - name: kube-api-access-qfbnw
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
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:49:59Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/batch:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T06:49:59Z"
    phase: Running
    podIP: 10.244.0.3
    podIPs:
    - ip: 10.244.0.3
    qosClass: Burstable
    startTime: "2026-12-31T06:49:59Z"
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T06:49:59Z"
    generation: 1
    name: batch
    namespace: shop
    resourceVersion: "114"
    uid: 1e5996f9-d85b-484c-a7e3-0c79964b0a48
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: batch
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T06:49:59Z"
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
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T06:49:59Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
      batch.kubernetes.io/job-name: batch
      controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
      job-name: batch
    name: batch
    namespace: shop
    resourceVersion: "117"
    uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
          batch.kubernetes.io/job-name: batch
          controller-uid: 5838a4eb-4cbf-449e-af24-b6b8bd5d472f
          job-name: batch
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
    active: 2
    ready: 2
    startTime: "2026-12-31T06:49:59Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: 87a498e4-89a8-4dd7-920d-bc196d919b44
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: e41fa6a3-3792-4e93-8243-10ff7a829eca
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T06:49:56Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "36"
    uid: 1f5cf431-52b9-4162-910e-9a211908768d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T06:49:56Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "34"
    uid: 7535a622-1a9b-4b98-a10f-e25da82c1fa2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T06:49:56Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "24"
    uid: 36f5cda0-02c7-4bc5-90ec-9eeba9a03f8a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T06:49:56Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "11"
    uid: 914e60c0-4e05-4e76-b30d-3581c855fce1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T06:49:58Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "78"
    uid: 85e9edf9-d917-4003-a1f2-271705fa53a3
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "69"
    uid: 8e257543-454b-4551-b242-da199dac19a5
  spec:
    clusterIP: 10.96.0.1
    clusterIPs:
    - 10.96.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 42165
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    name: default
    namespace: default
    resourceVersion: "71"
    uid: 319a5978-2bb8-41d9-bec1-0b18baa88246
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    name: default
    namespace: kube-node-lease
    resourceVersion: "73"
    uid: b378b46a-7e4d-4506-8402-d3d6a63f5c3d
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    name: default
    namespace: kube-public
    resourceVersion: "74"
    uid: 8d3e93e8-3830-474c-8efd-d7aa5ccb4f12
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T06:49:57Z"
    name: default
    namespace: kube-system
    resourceVersion: "77"
    uid: 9b359a29-22c8-4f5b-af4d-c276f3b8d332
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T06:49:58Z"
    name: default
    namespace: shop
    resourceVersion: "79"
    uid: 62fc24b0-0873-45b1-a0ed-8444a8bd294e
kind: List
metadata:
  resourceVersion: ""
