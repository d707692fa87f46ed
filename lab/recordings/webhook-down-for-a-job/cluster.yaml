apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-29T06:04:53Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "126"
    uid: 6172de5d-f7cd-488f-b7c1-40ccd04aed07
  spec: {}
  status:
    allocatable:
      cpu: "8"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "8"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-29T06:04:53Z"
      lastTransitionTime: "2026-12-29T06:04:53Z"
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
    creationTimestamp: "2026-12-29T06:04:53Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "128"
    uid: e5263298-2c0e-4baf-8e59-4a655f7b653d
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
    - lastHeartbeatTime: "2026-12-29T06:04:53Z"
      lastTransitionTime: "2026-12-29T06:04:53Z"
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
    creationTimestamp: "2026-12-29T06:04:53Z"
    generateName: policy-66445b449f-
    generation: 1
    labels:
      app: policy
      pod-template-hash: 66445b449f
    name: policy-66445b449f-fdz7w
    namespace: guard
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: policy-66445b449f
      uid: 43eb3ca0-f5c8-40c1-8339-63f40c64065e
    resourceVersion: "118"
    uid: b2909c9d-cf73-4da1-9fe8-e47d4b181230
  spec:
    containers:
    - image: registry.example/policy:1.0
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
        name: kube-api-access-gq6t9
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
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
    - name: kube-api-access-gq6t9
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
      lastTransitionTime: "2026-12-29T06:04:53Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:04:53Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:04:53Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:04:53Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: "3"
        memory: 128Mi
      image: registry.example/policy:1.0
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
          startedAt: "2026-12-29T06:04:53Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-12-29T06:04:53Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T06:04:53Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: batch-
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
      batch.kubernetes.io/job-name: batch
      controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
      job-name: batch
    name: batch-x5v9p
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: batch
      uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
    resourceVersion: "125"
    uid: 55f99f9a-e140-4974-ad42-320080138523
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
        name: kube-api-access-9vg25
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
    - name: kube-api-access-9vg25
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
      lastTransitionTime: "2026-12-29T06:04:54Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:04:54Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:04:54Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:04:54Z"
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
          startedAt: "2026-12-29T06:04:54Z"
    phase: Running
    podIP: 10.244.0.3
    podIPs:
    - ip: 10.244.0.3
    qosClass: Burstable
    startTime: "2026-12-29T06:04:53Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T06:04:53Z"
    generation: 1
    name: policy
    namespace: guard
    resourceVersion: "122"
    uid: 12e64693-f3cb-4971-91ce-4a65a67b900d
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: policy
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: policy
      spec:
        containers:
        - image: registry.example/policy:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "3"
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
    - lastTransitionTime: "2026-12-29T06:04:53Z"
      lastUpdateTime: "2026-12-29T06:04:53Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-29T06:04:53Z"
      lastUpdateTime: "2026-12-29T06:04:53Z"
      message: ReplicaSet "policy-66445b449f" has successfully progressed.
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
    creationTimestamp: "2026-12-29T06:04:53Z"
    generation: 1
    labels:
      app: policy
      pod-template-hash: 66445b449f
    name: policy-66445b449f
    namespace: guard
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: policy
      uid: 12e64693-f3cb-4971-91ce-4a65a67b900d
    resourceVersion: "121"
    uid: 43eb3ca0-f5c8-40c1-8339-63f40c64065e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: policy
        pod-template-hash: 66445b449f
    template:
      metadata:
        labels:
          app: policy
          pod-template-hash: 66445b449f
      spec:
        containers:
        - image: registry.example/policy:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "3"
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
    creationTimestamp: "2026-12-29T06:04:53Z"
    generation: 1
    labels:
      app: batch
      batch.kubernetes.io/controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
      batch.kubernetes.io/job-name: batch
      controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
      job-name: batch
    name: batch
    namespace: shop
    resourceVersion: "129"
    uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
    suspend: false
    template:
      metadata:
        labels:
          app: batch
          batch.kubernetes.io/controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
          batch.kubernetes.io/job-name: batch
          controller-uid: dae18dfb-4915-46cb-bed5-bbea96bdf322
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
    startTime: "2026-12-29T06:04:53Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "62"
    uid: 8121fb27-99d6-4711-bd0d-804ade97c8cf
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "60"
    uid: dd80d895-8325-4011-9d3c-c820c14510e8
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "29"
    uid: 8a082c17-4d9d-435d-99a1-a92332b86df1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    labels:
      kubernetes.io/metadata.name: guard
    name: guard
    resourceVersion: "80"
    uid: a5736bae-9fbd-4ca0-b866-62835cd19e3c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "35"
    uid: ffe7224f-1363-411b-a1ee-de1df17a3cc3
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "16"
    uid: 3da0a224-6bee-4693-9c09-5ca5b935402e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "9"
    uid: b6230d23-b721-4bc8-af11-62ceda3151ea
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "77"
    uid: a95734ee-f2bf-4ee5-80e7-b05b8a218b0d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-29T06:04:49Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "66"
    uid: 8bf86cef-e6f1-40e9-bbbc-7c967bfb80be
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
      targetPort: 46905
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-29T06:04:53Z"
    name: policy
    namespace: guard
    resourceVersion: "98"
    uid: 37485805-639c-4a26-86b5-4726b588d6cf
  spec:
    clusterIP: 10.96.117.101
    clusterIPs:
    - 10.96.117.101
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 443
      protocol: TCP
      targetPort: 8443
    selector:
      app: policy
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:04:50Z"
    name: default
    namespace: default
    resourceVersion: "67"
    uid: 354e1133-fc8e-4d17-b79e-3bf708dda9e8
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    name: default
    namespace: guard
    resourceVersion: "81"
    uid: 9e99b9a8-6881-458f-b078-6682cf64a971
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    name: default
    namespace: kube-node-lease
    resourceVersion: "71"
    uid: fa86b21f-1df6-49cf-87eb-9f8699ce3261
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    name: default
    namespace: kube-public
    resourceVersion: "74"
    uid: c4550c89-d480-4a15-99d3-642cf8078a7f
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    name: default
    namespace: kube-system
    resourceVersion: "76"
    uid: 7d446c2e-6e83-4d92-9ba2-bf2a83631a3e
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-29T06:04:51Z"
    name: default
    namespace: shop
    resourceVersion: "79"
    uid: 42b4a0de-e90e-4dde-b65f-a326bee0ddf5
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: "2026-12-29T06:04:58Z"
    generation: 1
    name: policy
    resourceVersion: "132"
    uid: 4aeb1f28-22ec-4e2f-b886-f947c2c9e031
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwekNDQVU2Z0F3SUJBZ0lVRXRvMXl3K1hLRnlSNHp1VnF3SnBpem5uaGQ0d0NnWUlLb1pJemowRUF3SXcKR3pFWk1CY0dBMVVFQXd3UWNHOXNhV041TG1kMVlYSmtMbk4yWXpBZUZ3MHlOakV5TWprd05qQTBOVGhhRncweQpOekF4TWpnd05qQTBOVGhhTUJzeEdUQVhCZ05WQkFNTUVIQnZiR2xqZVM1bmRXRnlaQzV6ZG1Nd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmNqLzRSdWpSUHlHMlhpK2xRemlPVG9qbzZPN1UwOFBzd3g2TkYKVlVDaWVLc3J0RjJoTFZsK2sveFFTbEh0S0NMUTJmN3ZqeVFwNk5Ha2F1dVo2RzZwbzNBd2JqQWRCZ05WSFE0RQpGZ1FVNDJkYkRnRXczY2pvMCtvNXJzMGJDcFpKYlJvd0h3WURWUjBqQkJnd0ZvQVU0MmRiRGdFdzNjam8wK281CnJzMGJDcFpKYlJvd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBYkJnTlZIUkVFRkRBU2doQndiMnhwWTNrdVozVmgKY21RdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUNJQ2wxM2N0WEo4aHh4ZTlZVWZKeFhObVhlRkViZ1pFWQpLN2EzbU9XWld2N3dBaUFRNm1xaGd5QVJ5V1hOWXVnTUhtSjJocDRKS2U1V1d2TThoN1MrcDdVTm1nPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      service:
        name: policy
        namespace: guard
        path: /allow
        port: 443
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: policy.lab.example
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - guard
    objectSelector: {}
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
      scope: '*'
    sideEffects: None
    timeoutSeconds: 10
kind: List
metadata:
  resourceVersion: ""
