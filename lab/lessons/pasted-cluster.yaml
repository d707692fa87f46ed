apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-31T07:17:10Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "223"
    uid: 39516f52-a05e-4733-8b35-ab2a5726b44b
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
    - lastHeartbeatTime: "2026-12-31T07:17:10Z"
      lastTransitionTime: "2026-12-31T07:17:10Z"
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
    creationTimestamp: "2026-12-31T07:17:10Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "226"
    uid: e3044e36-2d5c-4bcc-a2f3-bfdfb0ebb377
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
    - lastHeartbeatTime: "2026-12-31T07:17:10Z"
      lastTransitionTime: "2026-12-31T07:17:10Z"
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
    creationTimestamp: "2026-12-31T07:17:10Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-3
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: node-3
    resourceVersion: "228"
    uid: 6eb7428b-a771-486d-9804-44c91f4ad207
  spec:
    taints:
    - effect: NoSchedule
      key: ward
  status:
    allocatable:
      cpu: "16"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "16"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T07:17:10Z"
      lastTransitionTime: "2026-12-31T07:17:10Z"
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
    creationTimestamp: "2026-12-31T07:17:11Z"
    generateName: cache-6bfb8c59c8-
    generation: 1
    labels:
      app: cache
      pod-template-hash: 6bfb8c59c8
      team: front
    name: cache-6bfb8c59c8-t2q72
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cache-6bfb8c59c8
      uid: e8548640-8f00-4b04-a47c-6bcaa3ae8b45
    resourceVersion: "199"
    uid: b14d4469-2037-4b22-89e6-a92e21a0bebc
  spec:
    containers:
    - image: registry.example/cache:1.0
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
        name: kube-api-access-q76wp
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
    - name: kube-api-access-q76wp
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/cache:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generateName: cleanup-
    generation: 1
    labels:
      app: cleanup
      batch.kubernetes.io/controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
      batch.kubernetes.io/job-name: cleanup
      controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
      job-name: cleanup
    name: cleanup-qtnvf
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cleanup
      uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
    resourceVersion: "238"
    uid: 8f3ee9c5-6cdc-4a5d-ac9f-2f0c8ff86ea0
  spec:
    containers:
    - image: registry.example/cleanup:failed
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
        name: kube-api-access-hjqzj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-hjqzj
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
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/cleanup:failed
      imageID: ""
      lastState: {}
      name: main
      ready: false
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: null
          reason: Error
          startedAt: null
    phase: Failed
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-7fd9cdd7b4
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: fde0a1bd-f8f1-407e-a9b2-56b3716b4e98
    resourceVersion: "203"
    uid: 81381907-3400-42be-b30c-f873d935f4e5
  spec:
    containers:
    - image: registry.example/db:1.0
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
        name: kube-api-access-k9wsd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
    nodeName: node-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: disk
      value: ssd
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
    - name: kube-api-access-k9wsd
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/db:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:16Z"
    generation: 1
    name: evicted
    namespace: shop
    resourceVersion: "262"
    uid: 1e0c88e9-bb5c-476b-ab24-9374e4e8e6bb
  spec:
    containers:
    - image: registry.example/evicted:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2kl67
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-2kl67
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    phase: Failed
    qosClass: Burstable
    reason: Evicted
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:14Z"
    generation: 1
    labels:
      restarts: "yes"
    name: exits-at-once
    namespace: shop
    resourceVersion: "246"
    uid: ae2184c8-18b3-4b39-b8b0-3181120a2244
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rmsfl
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-rmsfl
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: app
      ready: false
      restartCount: 1
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T06:47:03Z"
          reason: Completed
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:12Z"
    generation: 1
    labels:
      app: gated
    name: gated
    namespace: shop
    resourceVersion: "185"
    uid: 4b08244f-04c9-4bde-b39b-d176febd569e
  spec:
    containers:
    - image: registry.example/gated:1.0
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
        name: kube-api-access-74l5j
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    schedulingGates:
    - name: example.com/approval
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
    - name: kube-api-access-74l5j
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      message: Scheduling is blocked due to non-empty scheduling gates
      reason: SchedulingGated
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:15Z"
    generation: 1
    name: half-done
    namespace: shop
    resourceVersion: "255"
    uid: c4ad6b8a-d2e1-478f-9a1e-f8657cd445c8
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wcc5k
        readOnly: true
    - image: registry.example/batch:1.0
      imagePullPolicy: IfNotPresent
      name: batch
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wcc5k
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-wcc5k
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    - image: batch
      imageID: ""
      lastState: {}
      name: batch
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T06:47:03Z"
          reason: Completed
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:15Z"
    generation: 1
    name: half-ready
    namespace: shop
    resourceVersion: "252"
    uid: 792822c6-bb08-459b-9977-a2617037f262
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-p7j57
        readOnly: true
    - image: registry.example/proxy:1.0
      imagePullPolicy: IfNotPresent
      name: proxy
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-p7j57
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-p7j57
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    - image: proxy
      imageID: ""
      lastState: {}
      name: proxy
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: import-
    generation: 1
    labels:
      app: import
      batch.kubernetes.io/controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
      batch.kubernetes.io/job-name: import
      controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
      job-name: import
    name: import-7pggr
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: import
      uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
    resourceVersion: "208"
    uid: 0e4af373-eba3-400e-9cf6-2da829aeb26c
  spec:
    containers:
    - image: registry.example/import:1.0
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
        name: kube-api-access-692nh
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
    - name: kube-api-access-692nh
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/import:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: import-
    generation: 1
    labels:
      app: import
      batch.kubernetes.io/controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
      batch.kubernetes.io/job-name: import
      controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
      job-name: import
    name: import-tbw4t
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: import
      uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
    resourceVersion: "215"
    uid: e23bd773-9465-4d90-8781-c1156eb9b94c
  spec:
    containers:
    - image: registry.example/import:1.0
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
        name: kube-api-access-7fmwd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-7fmwd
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/import:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:16Z"
    generation: 1
    name: init-crash
    namespace: shop
    resourceVersion: "269"
    uid: 9d3e5ceb-826b-435a-aef4-756b7b902ae7
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g62c8
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/first:1.0
      imagePullPolicy: IfNotPresent
      name: first
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g62c8
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-g62c8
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
      lastTransitionTime: null
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: first
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: false
      restartCount: 5
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:17Z"
    generation: 1
    name: init-done
    namespace: shop
    resourceVersion: "279"
    uid: 13ae4a64-6ab6-4afd-9d9f-d9e7c87bc8c6
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4wfpl
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/first:1.0
      imagePullPolicy: IfNotPresent
      name: first
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4wfpl
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-4wfpl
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
      lastTransitionTime: null
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: first
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: true
      restartCount: 2
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T06:47:03Z"
          reason: Completed
          startedAt: null
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:17Z"
    generation: 1
    name: init-error
    namespace: shop
    resourceVersion: "272"
    uid: b6e9067c-18eb-41fe-a1ae-5b1c4f5d1d90
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hhzrc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/first:1.0
      imagePullPolicy: IfNotPresent
      name: first
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hhzrc
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-hhzrc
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
      lastTransitionTime: null
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: first
      imageID: ""
      lastState: {}
      name: first
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: "2026-12-28T06:47:03Z"
          reason: Error
          startedAt: null
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:17Z"
    generation: 1
    name: init-pull
    namespace: shop
    resourceVersion: "276"
    uid: fcc462f3-d93b-4557-96cd-3357d1ee70cd
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8sp27
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/first:1.0
      imagePullPolicy: IfNotPresent
      name: first
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8sp27
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-8sp27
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
      lastTransitionTime: null
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: first
      imageID: ""
      lastState: {}
      name: first
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ImagePullBackOff
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:16Z"
    generation: 1
    name: init-second
    namespace: shop
    resourceVersion: "266"
    uid: a3d32c30-9a74-4e08-a211-e52d73f8484d
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xcz7w
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/first:1.0
      imagePullPolicy: IfNotPresent
      name: first
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xcz7w
        readOnly: true
    - image: registry.example/second:1.0
      imagePullPolicy: IfNotPresent
      name: second
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xcz7w
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-xcz7w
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
      lastTransitionTime: null
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: first
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: true
      restartCount: 2
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T06:47:03Z"
          reason: Completed
          startedAt: null
    - image: second
      imageID: ""
      lastState: {}
      name: second
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:15Z"
    generation: 1
    name: no-reason
    namespace: shop
    resourceVersion: "258"
    uid: 29001e61-8c2d-4930-9211-1e8eb8dc92d8
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bhwlw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-bhwlw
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 3
          finishedAt: "2026-12-28T06:47:03Z"
          startedAt: null
    phase: Failed
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:13Z"
    generation: 1
    labels:
      restarts: "yes"
    name: oom
    namespace: shop
    resourceVersion: "234"
    uid: 2bc865a6-dfe6-4687-97b4-19e25ac42ea9
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sx9h7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-sx9h7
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: app
      ready: false
      restartCount: 12
      state:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:14Z"
    generation: 1
    labels:
      restarts: "yes"
    name: oom-loop
    namespace: shop
    resourceVersion: "243"
    uid: ce60a450-4b6e-4ef1-a838-3559e742734e
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v4j9s
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-v4j9s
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: app
      ready: false
      restartCount: 4
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:14Z"
    generation: 1
    labels:
      restarts: "yes"
    name: recovered
    namespace: shop
    resourceVersion: "249"
    uid: 5288bf37-2e1b-4036-9542-89ca04c0d347
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tdx5d
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/first:1.0
      imagePullPolicy: IfNotPresent
      name: first
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tdx5d
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-tdx5d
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: app
      ready: true
      restartCount: 7
      state:
        running:
          startedAt: null
    initContainerStatuses:
    - image: first
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: true
      restartCount: 2
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T06:47:03Z"
          reason: Completed
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generateName: report-
    generation: 1
    labels:
      app: report
      batch.kubernetes.io/controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
      batch.kubernetes.io/job-name: report
      controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
      job-name: report
    name: report-lt25f
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: report
      uid: c29b9c13-a645-431b-bebb-bebe76506bb0
    resourceVersion: "210"
    uid: f1c4a811-ca35-4904-89fd-f9ba157db45f
  spec:
    containers:
    - image: registry.example/report:done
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
        name: kube-api-access-fkm2v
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
    - name: kube-api-access-fkm2v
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/report:done
      imageID: ""
      lastState: {}
      name: main
      ready: false
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: null
          reason: Completed
          startedAt: null
    phase: Succeeded
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:17Z"
    generation: 1
    name: sidecar
    namespace: shop
    resourceVersion: "282"
    uid: b964d9e7-352c-402c-8c5c-99ad87a5eb2b
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nfkr2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/mesh:1.0
      imagePullPolicy: IfNotPresent
      name: mesh
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nfkr2
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-nfkr2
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    initContainerStatuses:
    - image: mesh
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: mesh
      ready: true
      restartCount: 3
      started: true
      state:
        running:
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:18Z"
    generation: 1
    name: sidecar-down
    namespace: shop
    resourceVersion: "285"
    uid: 22c5efee-cdf0-4fc0-862a-307c386c9254
  spec:
    containers:
    - image: registry.example/app:1.0
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ppssg
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/mesh:1.0
      imagePullPolicy: IfNotPresent
      name: mesh
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ppssg
        readOnly: true
    nodeName: node-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    volumes:
    - name: kube-api-access-ppssg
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
      lastTransitionTime: null
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: null
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: app
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    initContainerStatuses:
    - image: mesh
      imageID: ""
      lastState:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T06:47:03Z"
          reason: OOMKilled
          startedAt: null
      name: mesh
      ready: false
      restartCount: 6
      started: false
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generateName: web-6bfdb874ff-
    generation: 1
    labels:
      app: web
      app.kubernetes.io/part-of: shop
      pod-template-hash: 6bfdb874ff
      team: back
    name: web-6bfdb874ff-wqwfm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6bfdb874ff
      uid: 9ac39e92-0001-4e8f-8141-90d204d63738
    resourceVersion: "189"
    uid: 0d341ce3-0b93-4329-baac-977614a33bc1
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
        name: kube-api-access-6qb7x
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
    - name: kube-api-access-6qb7x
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/web:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generateName: web-6bfdb874ff-
    generation: 1
    labels:
      app: web
      app.kubernetes.io/part-of: shop
      pod-template-hash: 6bfdb874ff
      team: back
    name: web-6bfdb874ff-xmt5b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6bfdb874ff
      uid: 9ac39e92-0001-4e8f-8141-90d204d63738
    resourceVersion: "194"
    uid: 90efb81a-3f08-4580-9d05-60fef2df14c1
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
        name: kube-api-access-nmd96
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
    - name: kube-api-access-nmd96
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/web:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: workers-
    generation: 1
    labels:
      app: workers
      batch.kubernetes.io/controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
      batch.kubernetes.io/job-name: workers
      controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
      job-name: workers
    name: workers-6qm2b
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: workers
      uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
    resourceVersion: "217"
    uid: 7418e6a9-cac7-4366-9366-117d615e6d30
  spec:
    containers:
    - image: registry.example/workers:1.0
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
        name: kube-api-access-78t9k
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
    - name: kube-api-access-78t9k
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
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/workers:1.0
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
          startedAt: "2026-12-31T07:17:12Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: workers-
    generation: 1
    labels:
      app: workers
      batch.kubernetes.io/controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
      batch.kubernetes.io/job-name: workers
      controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
      job-name: workers
    name: workers-c66x4
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: workers
      uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
    resourceVersion: "219"
    uid: feac7647-7381-4c49-876a-885915fae7e6
  spec:
    containers:
    - image: registry.example/workers:1.0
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
        name: kube-api-access-7mdgc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-7mdgc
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
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:17:13Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example/workers:1.0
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
          startedAt: "2026-12-31T07:17:13Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:17:11Z"
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      team: front
    name: web
    namespace: shop
    resourceVersion: "196"
    uid: 14bc78ef-7167-44ae-9435-f14c875060ea
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T07:17:12Z"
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
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      team: back
      tier: back
    name: cache
    namespace: shop
    resourceVersion: "201"
    uid: a70d3db9-14e9-4ba4-a7b0-2eaee646fb62
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cache
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cache
          team: front
      spec:
        containers:
        - image: registry.example/cache:1.0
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
    - lastTransitionTime: "2026-12-31T07:17:12Z"
      lastUpdateTime: "2026-12-31T07:17:12Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T07:17:11Z"
      lastUpdateTime: "2026-12-31T07:17:12Z"
      message: ReplicaSet "cache-6bfb8c59c8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      team: front
    name: web
    namespace: shop
    resourceVersion: "197"
    uid: cac067ab-45dd-411f-b0fd-47c464dc0c82
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
          app.kubernetes.io/part-of: shop
          team: back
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
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T07:17:12Z"
      lastUpdateTime: "2026-12-31T07:17:12Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T07:17:11Z"
      lastUpdateTime: "2026-12-31T07:17:12Z"
      message: ReplicaSet "web-6bfdb874ff" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: cache
      pod-template-hash: 6bfb8c59c8
      team: front
    name: cache-6bfb8c59c8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cache
      uid: a70d3db9-14e9-4ba4-a7b0-2eaee646fb62
    resourceVersion: "200"
    uid: e8548640-8f00-4b04-a47c-6bcaa3ae8b45
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cache
        pod-template-hash: 6bfb8c59c8
    template:
      metadata:
        labels:
          app: cache
          pod-template-hash: 6bfb8c59c8
          team: front
      spec:
        containers:
        - image: registry.example/cache:1.0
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: web
      app.kubernetes.io/part-of: shop
      pod-template-hash: 6bfdb874ff
      team: back
    name: web-6bfdb874ff
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: cac067ab-45dd-411f-b0fd-47c464dc0c82
    resourceVersion: "195"
    uid: 9ac39e92-0001-4e8f-8141-90d204d63738
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 6bfdb874ff
    template:
      metadata:
        labels:
          app: web
          app.kubernetes.io/part-of: shop
          pod-template-hash: 6bfdb874ff
          team: back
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
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      tier: back
    name: db
    namespace: shop
    resourceVersion: "204"
    uid: fde0a1bd-f8f1-407e-a9b2-56b3716b4e98
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: registry.example/db:1.0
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
        tolerations:
        - key: disk
          value: ssd
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: data
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: db-7fd9cdd7b4
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: db-7fd9cdd7b4
    updatedReplicas: 1
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: cleanup
      batch.kubernetes.io/controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
      batch.kubernetes.io/job-name: cleanup
      controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
      job-name: cleanup
    name: cleanup
    namespace: shop
    resourceVersion: "241"
    uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
    suspend: false
    template:
      metadata:
        labels:
          app: cleanup
          batch.kubernetes.io/controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
          batch.kubernetes.io/job-name: cleanup
          controller-uid: 0d459d6a-0438-443f-b3ab-267b3efb0bff
          job-name: cleanup
      spec:
        containers:
        - image: registry.example/cleanup:failed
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
    conditions:
    - lastProbeTime: "2026-12-31T07:17:14Z"
      lastTransitionTime: "2026-12-31T07:17:14Z"
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: "True"
      type: FailureTarget
    - lastProbeTime: "2026-12-31T07:17:14Z"
      lastTransitionTime: "2026-12-31T07:17:14Z"
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: "True"
      type: Failed
    failed: 1
    ready: 0
    startTime: "2026-12-31T07:17:11Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: import
      batch.kubernetes.io/controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
      batch.kubernetes.io/job-name: import
      controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
      job-name: import
    name: import
    namespace: shop
    resourceVersion: "235"
    uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 5
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
    suspend: false
    template:
      metadata:
        labels:
          app: import
          batch.kubernetes.io/controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
          batch.kubernetes.io/job-name: import
          controller-uid: e69990f6-3ecf-4656-bbdf-51dc45612fb5
          job-name: import
      spec:
        containers:
        - image: registry.example/import:1.0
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
    startTime: "2026-12-31T07:17:11Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: later
      batch.kubernetes.io/controller-uid: 80b34536-eed9-41a4-aa2f-8b4e582f9b05
      batch.kubernetes.io/job-name: later
      controller-uid: 80b34536-eed9-41a4-aa2f-8b4e582f9b05
      job-name: later
    name: later
    namespace: shop
    resourceVersion: "148"
    uid: 80b34536-eed9-41a4-aa2f-8b4e582f9b05
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 80b34536-eed9-41a4-aa2f-8b4e582f9b05
    suspend: true
    template:
      metadata:
        labels:
          app: later
          batch.kubernetes.io/controller-uid: 80b34536-eed9-41a4-aa2f-8b4e582f9b05
          batch.kubernetes.io/job-name: later
          controller-uid: 80b34536-eed9-41a4-aa2f-8b4e582f9b05
          job-name: later
      spec:
        containers:
        - image: registry.example/later:1.0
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
    conditions:
    - lastProbeTime: "2026-12-31T07:17:11Z"
      lastTransitionTime: "2026-12-31T07:17:11Z"
      message: Job suspended
      reason: JobSuspended
      status: "True"
      type: Suspended
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: report
      batch.kubernetes.io/controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
      batch.kubernetes.io/job-name: report
      controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
      job-name: report
    name: report
    namespace: shop
    resourceVersion: "211"
    uid: c29b9c13-a645-431b-bebb-bebe76506bb0
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
    suspend: false
    template:
      metadata:
        labels:
          app: report
          batch.kubernetes.io/controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
          batch.kubernetes.io/job-name: report
          controller-uid: c29b9c13-a645-431b-bebb-bebe76506bb0
          job-name: report
      spec:
        containers:
        - image: registry.example/report:done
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
    completionTime: "2026-12-31T07:17:12Z"
    conditions:
    - lastProbeTime: "2026-12-31T07:17:12Z"
      lastTransitionTime: "2026-12-31T07:17:12Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: SuccessCriteriaMet
    - lastProbeTime: "2026-12-31T07:17:12Z"
      lastTransitionTime: "2026-12-31T07:17:12Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: Complete
    ready: 0
    startTime: "2026-12-31T07:17:11Z"
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    generation: 1
    labels:
      app: workers
      batch.kubernetes.io/controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
      batch.kubernetes.io/job-name: workers
      controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
      job-name: workers
    name: workers
    namespace: shop
    resourceVersion: "236"
    uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
    suspend: false
    template:
      metadata:
        labels:
          app: workers
          batch.kubernetes.io/controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
          batch.kubernetes.io/job-name: workers
          controller-uid: d5a179c9-87bd-4157-a9fe-92c94935d30b
          job-name: workers
      spec:
        containers:
        - image: registry.example/workers:1.0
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
    startTime: "2026-12-31T07:17:11Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-31T07:17:11Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-data
    resourceVersion: "168"
    uid: c031a631-4142-4cea-8101-0ddc64661775
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data
      namespace: shop
      resourceVersion: "161"
      uid: f6904f19-a193-4f39-8980-d8f77f6b3e0b
    csi:
      driver: disk.example
      volumeHandle: data
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T07:17:12Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-31T07:17:11Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: data
    namespace: shop
    resourceVersion: "183"
    uid: f6904f19-a193-4f39-8980-d8f77f6b3e0b
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: pv-data
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: c9207b18-fb76-411c-bebd-74bd39eda370
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 111666b4-e690-4321-b3d5-edbb3a8550e2
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "16"
    uid: ffa7db81-5d57-482e-b7de-56be81cc8fa4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "24"
    uid: def955c8-4a21-4172-b744-d3a7f0e7de63
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "12"
    uid: 52876086-966e-4809-a565-4bf998939f06
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "3"
    uid: 53cf2e69-acdf-4ccc-a6c4-925f9f01353f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:17:08Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "77"
    uid: 6a9e32eb-bcca-4326-8f52-57d2ba3232b1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T07:17:07Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "66"
    uid: 9522f20a-8088-4ee3-903b-0644de72b85a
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
      targetPort: 37705
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T07:17:12Z"
    name: web
    namespace: shop
    resourceVersion: "170"
    uid: 8ed0b2c1-e62e-4140-bbb5-ba2e4e1ba6f4
  spec:
    clusterIP: 10.96.240.83
    clusterIPs:
    - 10.96.240.83
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 443
      protocol: TCP
      targetPort: 8443
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:17:08Z"
    name: default
    namespace: default
    resourceVersion: "71"
    uid: 917980d5-a804-46b1-a2d0-e747b31911fe
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:17:08Z"
    name: default
    namespace: kube-node-lease
    resourceVersion: "73"
    uid: b623f74d-1265-46b5-b69f-7cdea416aac6
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:17:08Z"
    name: default
    namespace: kube-public
    resourceVersion: "74"
    uid: 73f72a6a-2c61-43b1-8228-bf8a6007640d
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:17:08Z"
    name: default
    namespace: kube-system
    resourceVersion: "76"
    uid: ed582b18-07c3-4cfa-8505-5bf1b680792b
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:17:08Z"
    name: default
    namespace: shop
    resourceVersion: "79"
    uid: aa5dc215-3bae-435a-9407-a8dfa2d2cbaa
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: "2026-12-31T07:17:12Z"
    name: team
    namespace: shop
    resourceVersion: "283"
    uid: c60b1328-04a7-4e8c-9476-660f483225d6
  spec:
    hard:
      pods: "40"
      requests.cpu: "10"
      requests.memory: 20Gi
  status:
    hard:
      pods: "40"
      requests.cpu: "10"
      requests.memory: 20Gi
    used:
      pods: "22"
      requests.cpu: 1070m
      requests.memory: 1424Mi
kind: List
metadata:
  resourceVersion: ""
