apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T20:29:28Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "102"
    uid: 157f1b2b-2b4c-4dfe-847d-8ce0aab68b02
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
    - lastHeartbeatTime: "2026-12-25T20:29:28Z"
      lastTransitionTime: "2026-12-25T20:29:28Z"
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
    creationTimestamp: "2026-12-25T20:29:28Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "103"
    uid: 022a4850-676d-4bbf-8b1c-fd935152e6e6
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
    - lastHeartbeatTime: "2026-12-25T20:29:28Z"
      lastTransitionTime: "2026-12-25T20:29:28Z"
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
    creationTimestamp: "2026-12-25T20:29:29Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
      batch.kubernetes.io/job-name: batch
      controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
      job-name: batch
    name: batch-b76bb
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
    resourceVersion: "99"
    uid: af737244-d34d-4dff-8712-6eac4d034772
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
        name: kube-api-access-r2r5c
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
    - name: kube-api-access-r2r5c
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
      lastTransitionTime: "2026-12-25T20:29:29Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:29:29Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:29:29Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:29:29Z"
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
          startedAt: "2026-12-25T20:29:29Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:29:29Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T20:29:28Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
      batch.kubernetes.io/job-name: batch
      controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
      job-name: batch
    name: batch
    namespace: shop
    resourceVersion: "104"
    uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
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
        batch.kubernetes.io/controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
    suspend: false
    template:
      metadata:
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
          batch.kubernetes.io/job-name: batch
          controller-uid: 67dd098c-5752-4c38-b0d0-5f7d4db9571c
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
    startTime: "2026-12-25T20:29:28Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:29:25Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: fbe75847-917d-4466-9b52-66e49eef6ee6
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:29:25Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: cd7b6522-0781-4e63-bb3c-720ef39a66f2
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
