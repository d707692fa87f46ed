apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T20:30:04Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "101"
    uid: c80d86b7-e28b-4f05-ad3c-80ff171f8116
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
    - lastHeartbeatTime: "2026-12-25T20:30:04Z"
      lastTransitionTime: "2026-12-25T20:30:04Z"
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
    creationTimestamp: "2026-12-25T20:30:04Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "103"
    uid: 826d8573-5be8-4cd3-a553-0ab0168d2f77
  spec: {}
  status:
    allocatable:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T20:30:05Z"
      lastTransitionTime: "2026-12-25T20:30:05Z"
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
    creationTimestamp: "2026-12-25T20:30:05Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
      batch.kubernetes.io/job-name: batch
      controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
      job-name: batch
    name: batch-l52xc
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
    resourceVersion: "99"
    uid: 3759c302-19e6-433f-90b8-32fed6728d0d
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
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8h6pg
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
    - name: kube-api-access-8h6pg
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
      lastTransitionTime: "2026-12-25T20:30:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:30:05Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:30:05Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:30:05Z"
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
          startedAt: "2026-12-25T20:30:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:30:05Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T20:30:05Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
      batch.kubernetes.io/job-name: batch
      controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
      job-name: batch
    name: batch
    namespace: shop
    resourceVersion: "104"
    uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podFailurePolicy:
      rules:
      - action: Ignore
        onPodConditions:
        - status: "True"
          type: DisruptionTarget
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
    suspend: false
    template:
      metadata:
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
          batch.kubernetes.io/job-name: batch
          controller-uid: df2b2ad4-a9ce-479e-a72e-b405cd78b7ed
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
    active: 1
    ready: 1
    startTime: "2026-12-25T20:30:05Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:30:03Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 21c2961b-6c55-4780-bc7b-c757588dd597
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:30:03Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 5ebd3166-6744-45c5-9e35-71ede107fd65
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
