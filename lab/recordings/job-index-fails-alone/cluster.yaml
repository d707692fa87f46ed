apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-29T06:02:20Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "107"
    uid: 94693039-20d8-4c25-a4c4-a26e42777648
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
    - lastHeartbeatTime: "2026-12-29T06:02:21Z"
      lastTransitionTime: "2026-12-29T06:02:21Z"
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
    creationTimestamp: "2026-12-29T06:02:20Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "109"
    uid: ccf6a103-7b02-4869-afdb-b9383e9cc94b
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
    - lastHeartbeatTime: "2026-12-29T06:02:21Z"
      lastTransitionTime: "2026-12-29T06:02:21Z"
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
    annotations:
      batch.kubernetes.io/job-completion-index: "0"
      batch.kubernetes.io/job-index-failure-count: "0"
    creationTimestamp: "2026-12-29T06:02:21Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-0-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
      batch.kubernetes.io/job-completion-index: "0"
      batch.kubernetes.io/job-name: batch
      controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
      job-name: batch
    name: batch-0-xjxd4
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
    resourceVersion: "103"
    uid: 6ee11058-9a23-4c69-abf7-2267425dfb63
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example/batch:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "3"
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zc8cf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: batch-0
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
    - name: kube-api-access-zc8cf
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
      lastTransitionTime: "2026-12-29T06:02:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:02:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:02:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:02:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: "3"
        memory: 128Mi
      image: registry.example/batch:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      resources:
        requests:
          cpu: "3"
          memory: 128Mi
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-29T06:02:21Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-12-29T06:02:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: "1"
      batch.kubernetes.io/job-index-failure-count: "0"
    creationTimestamp: "2026-12-29T06:02:21Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-1-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
      batch.kubernetes.io/job-completion-index: "1"
      batch.kubernetes.io/job-name: batch
      controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
      job-name: batch
    name: batch-1-v6gs8
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
    resourceVersion: "105"
    uid: 809f2019-bcdf-4d7b-849c-61a447b24f98
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example/batch:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "3"
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-99f97
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: batch-1
    nodeName: node-2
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
    - name: kube-api-access-99f97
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
      lastTransitionTime: "2026-12-29T06:02:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:02:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:02:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:02:22Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: "3"
        memory: 128Mi
      image: registry.example/batch:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      resources:
        requests:
          cpu: "3"
          memory: 128Mi
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-29T06:02:22Z"
    phase: Running
    podIP: 10.244.0.3
    podIPs:
    - ip: 10.244.0.3
    qosClass: Burstable
    startTime: "2026-12-29T06:02:21Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-29T06:02:21Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
      batch.kubernetes.io/job-name: batch
      controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
      job-name: batch
    name: batch
    namespace: shop
    resourceVersion: "110"
    uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
  spec:
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    completionMode: Indexed
    completions: 2
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
    suspend: false
    template:
      metadata:
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
          batch.kubernetes.io/job-name: batch
          controller-uid: 58f82a6e-55f9-4301-a64b-6f95e22bb3dc
          job-name: batch
      spec:
        containers:
        - image: registry.example/batch:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "3"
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
    failedIndexes: ""
    ready: 2
    startTime: "2026-12-29T06:02:21Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 32609d92-3090-4a68-ae8e-003eda1e5ba3
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 0057022f-bdbf-4cee-8698-580e1ce21693
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "26"
    uid: eb3f2d1b-2f12-48aa-b6b1-56d30a16a1c4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: 25224b7d-8cb4-4a01-9c74-ba2baf641df0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "12"
    uid: cdc283db-5b20-4690-ae90-bb16ad0888d1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "4"
    uid: 57b2621c-7162-474e-b3b3-5587afd6f855
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:02:19Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "77"
    uid: ab96b0b4-e316-4c15-8414-f522280cfa0c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-29T06:02:17Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "66"
    uid: fa6fe249-c07e-4cdd-87bf-94d77d553dc9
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
      targetPort: 35611
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:02:18Z"
    name: default
    namespace: default
    resourceVersion: "68"
    uid: 52d9a0f6-26ff-4a59-aab2-80863a2cab45
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:02:18Z"
    name: default
    namespace: kube-node-lease
    resourceVersion: "70"
    uid: 9cf55278-5e52-43a6-8406-1d970e708db9
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:02:18Z"
    name: default
    namespace: kube-public
    resourceVersion: "74"
    uid: 20613354-814b-4241-b36d-5c2bd723045c
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:02:18Z"
    name: default
    namespace: kube-system
    resourceVersion: "75"
    uid: 0204d96a-4675-43cf-a0d2-6ba15e8f0d4d
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:02:19Z"
    name: default
    namespace: shop
    resourceVersion: "79"
    uid: 56150b59-6876-499a-a10b-9f932eeffbce
kind: List
metadata:
  resourceVersion: ""
