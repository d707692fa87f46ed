apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-31T07:40:58Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-1
    resourceVersion: "230"
    uid: f7fb529f-57db-4bc7-9148-8c06f356f6ee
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
    - lastHeartbeatTime: "2026-12-31T07:40:58Z"
      lastTransitionTime: "2026-12-31T07:40:58Z"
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
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-31T07:40:58Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: node-2
    resourceVersion: "231"
    uid: 78d66ec3-28f8-4f5c-b532-f1d4e00faf22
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
    - lastHeartbeatTime: "2026-12-31T07:40:58Z"
      lastTransitionTime: "2026-12-31T07:40:58Z"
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
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-31T07:40:58Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: node-3
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: node-3
    resourceVersion: "234"
    uid: 3de4f1e5-df20-46d1-bcb1-d8f5b523c6ed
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
    - lastHeartbeatTime: "2026-12-31T07:40:58Z"
      lastTransitionTime: "2026-12-31T07:40:58Z"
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
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:40:59Z"
    generateName: cache-6bfb8c59c8-
    generation: 1
    labels:
      app: cache
      pod-template-hash: 6bfb8c59c8
      team: front
    name: cache-6bfb8c59c8-nkz8s
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cache-6bfb8c59c8
      uid: e2e0325d-c9da-4059-bee3-d0dcc53562e7
    resourceVersion: "205"
    uid: 9d8ce889-fa50-47b3-bb01-ce2613d0fa08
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
        name: kube-api-access-fdbzk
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
    - name: kube-api-access-fdbzk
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
          startedAt: "2026-12-31T07:41:09Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:40:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    generateName: cleanup-
    generation: 1
    labels:
      app: cleanup
      batch.kubernetes.io/controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
      batch.kubernetes.io/job-name: cleanup
      controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
      job-name: cleanup
    name: cleanup-nv8xn
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cleanup
      uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
    resourceVersion: "243"
    uid: 4bf6a76b-c6be-4aab-acbf-fbf596108d5b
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
        name: kube-api-access-q2cw5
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
    - name: kube-api-access-q2cw5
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
      lastTransitionTime: "2026-12-31T07:41:10Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:10Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:10Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:10Z"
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
    startTime: "2026-12-31T07:41:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:40:59Z"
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
      uid: 01a352b3-6b0f-42cb-98e0-b6bd25b45cb3
    resourceVersion: "209"
    uid: 9888f004-49d6-47f0-a80d-23f5a21cb17d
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
        name: kube-api-access-vzbvd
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
    - name: kube-api-access-vzbvd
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
          startedAt: "2026-12-31T07:41:09Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:40:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:14Z"
    generation: 1
    name: evicted
    namespace: shop
    resourceVersion: "268"
    uid: f3be48ee-a9ad-4d64-8dd4-2f67eb978e26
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
        name: kube-api-access-hb6tg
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
    - name: kube-api-access-hb6tg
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
    creationTimestamp: "2026-12-31T07:41:12Z"
    generation: 1
    labels:
      restarts: "yes"
    name: exits-at-once
    namespace: shop
    resourceVersion: "252"
    uid: 95a8e92c-5f25-4907-ace6-9ed664b997f8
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
        name: kube-api-access-6lxfv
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
    - name: kube-api-access-6lxfv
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: OOMKilled
          startedAt: null
      name: app
      ready: false
      restartCount: 1
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T07:10:43Z"
          reason: Completed
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    generation: 1
    labels:
      app: gated
    name: gated
    namespace: shop
    resourceVersion: "187"
    uid: 6f310331-4c57-4aa6-b2c6-5430912c32e4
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
        name: kube-api-access-47r44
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
    - name: kube-api-access-47r44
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
      lastTransitionTime: "2026-12-31T07:41:00Z"
      message: Scheduling is blocked due to non-empty scheduling gates
      reason: SchedulingGated
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:13Z"
    generation: 1
    name: half-done
    namespace: shop
    resourceVersion: "261"
    uid: f47a8091-8a87-4639-9b08-2f96e1626c79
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
        name: kube-api-access-pkqrq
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
        name: kube-api-access-pkqrq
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
    - name: kube-api-access-pkqrq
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: Completed
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:12Z"
    generation: 1
    name: half-ready
    namespace: shop
    resourceVersion: "258"
    uid: 69e0cc5b-07ed-4ea6-9dae-52dcf29c6845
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
        name: kube-api-access-8q7j8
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
        name: kube-api-access-8q7j8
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
    - name: kube-api-access-8q7j8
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
    creationTimestamp: "2026-12-31T07:41:00Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: import-
    generation: 1
    labels:
      app: import
      batch.kubernetes.io/controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
      batch.kubernetes.io/job-name: import
      controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
      job-name: import
    name: import-p6kc4
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: import
      uid: a4adaf59-3580-4e0e-8f11-a1c240598622
    resourceVersion: "214"
    uid: a3ed9a85-411d-40c2-9bb8-d05698f2bfd4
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
        name: kube-api-access-bzm84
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
    - name: kube-api-access-bzm84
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
          startedAt: "2026-12-31T07:41:09Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:41:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: import-
    generation: 1
    labels:
      app: import
      batch.kubernetes.io/controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
      batch.kubernetes.io/job-name: import
      controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
      job-name: import
    name: import-tj5lz
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: import
      uid: a4adaf59-3580-4e0e-8f11-a1c240598622
    resourceVersion: "216"
    uid: 206ee0d2-68de-4d7c-b3ba-c2292e21c74b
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
        name: kube-api-access-5ml6c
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
    - name: kube-api-access-5ml6c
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
          startedAt: "2026-12-31T07:41:09Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:41:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:14Z"
    generation: 1
    name: init-crash
    namespace: shop
    resourceVersion: "275"
    uid: 005c1125-6bee-4b08-9b18-33c837ceaff4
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
        name: kube-api-access-tbnlz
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
        name: kube-api-access-tbnlz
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
    - name: kube-api-access-tbnlz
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
          finishedAt: "2026-12-28T07:10:43Z"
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
    creationTimestamp: "2026-12-31T07:41:16Z"
    generation: 1
    name: init-done
    namespace: shop
    resourceVersion: "284"
    uid: 97867938-bd5b-49b0-a99d-f0d9ffc4e95c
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
        name: kube-api-access-mhdr5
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
        name: kube-api-access-mhdr5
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
    - name: kube-api-access-mhdr5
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: true
      restartCount: 2
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T07:10:43Z"
          reason: Completed
          startedAt: null
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:15Z"
    generation: 1
    name: init-error
    namespace: shop
    resourceVersion: "278"
    uid: cd40fb87-f0aa-4e1d-b693-f4c41f4234cb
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
        name: kube-api-access-r594s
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
        name: kube-api-access-r594s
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
    - name: kube-api-access-r594s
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: Error
          startedAt: null
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:16Z"
    generation: 1
    name: init-pull
    namespace: shop
    resourceVersion: "281"
    uid: 6092dd30-5b23-4fdc-b423-fe04da705bc1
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
        name: kube-api-access-dptb7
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
        name: kube-api-access-dptb7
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
    - name: kube-api-access-dptb7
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
    creationTimestamp: "2026-12-31T07:41:14Z"
    generation: 1
    name: init-second
    namespace: shop
    resourceVersion: "272"
    uid: e70d83a3-e34b-4274-98a4-3ceb93c9fa34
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
        name: kube-api-access-k8cd5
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
        name: kube-api-access-k8cd5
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
        name: kube-api-access-k8cd5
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
    - name: kube-api-access-k8cd5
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: true
      restartCount: 2
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T07:10:43Z"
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
    creationTimestamp: "2026-12-31T07:41:13Z"
    generation: 1
    name: no-reason
    namespace: shop
    resourceVersion: "264"
    uid: 7e9a4bd3-4322-4052-8d93-e614fa7b6c2f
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
        name: kube-api-access-62mlc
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
    - name: kube-api-access-62mlc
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
          finishedAt: "2026-12-28T07:10:43Z"
          startedAt: null
    phase: Failed
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:11Z"
    generation: 1
    labels:
      restarts: "yes"
    name: oom
    namespace: shop
    resourceVersion: "246"
    uid: 83118e6f-a63c-49f5-990a-e67d0e138b74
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
        name: kube-api-access-49cgh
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
    - name: kube-api-access-49cgh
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: OOMKilled
          startedAt: null
      name: app
      ready: false
      restartCount: 12
      state:
        terminated:
          exitCode: 137
          finishedAt: "2026-12-28T07:10:43Z"
          reason: OOMKilled
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:11Z"
    generation: 1
    labels:
      restarts: "yes"
    name: oom-loop
    namespace: shop
    resourceVersion: "249"
    uid: 891bdd04-1a75-4d22-9fad-cd8a22dd0d7e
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
        name: kube-api-access-vg9nc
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
    - name: kube-api-access-vg9nc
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
          finishedAt: "2026-12-28T07:10:43Z"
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
    creationTimestamp: "2026-12-31T07:41:12Z"
    generation: 1
    labels:
      restarts: "yes"
    name: recovered
    namespace: shop
    resourceVersion: "255"
    uid: 8fad6360-2d7c-4ec2-af75-9963705b5684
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
        name: kube-api-access-bb9xv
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
        name: kube-api-access-bb9xv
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
    - name: kube-api-access-bb9xv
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
          finishedAt: "2026-12-28T07:10:43Z"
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
          finishedAt: "2026-12-28T07:10:43Z"
          reason: OOMKilled
          startedAt: null
      name: first
      ready: true
      restartCount: 2
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-28T07:10:43Z"
          reason: Completed
          startedAt: null
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:40:59Z"
    generateName: report-
    generation: 1
    labels:
      app: report
      batch.kubernetes.io/controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
      batch.kubernetes.io/job-name: report
      controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
      job-name: report
    name: report-mv858
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: report
      uid: 75fe062e-2922-4061-b863-183e48a320a0
    resourceVersion: "233"
    uid: bcd7121e-c097-45ab-b8b8-3e98e26df495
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
        name: kube-api-access-m4sc6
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
    - name: kube-api-access-m4sc6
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
    startTime: "2026-12-31T07:40:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:16Z"
    generation: 1
    name: sidecar
    namespace: shop
    resourceVersion: "287"
    uid: 2dc5e5e4-14ab-4184-ba7a-ee7519846f68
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
        name: kube-api-access-r2xjx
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
        name: kube-api-access-r2xjx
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
    - name: kube-api-access-r2xjx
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
          finishedAt: "2026-12-28T07:10:43Z"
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
    creationTimestamp: "2026-12-31T07:41:17Z"
    generation: 1
    name: sidecar-down
    namespace: shop
    resourceVersion: "290"
    uid: 1310b347-627d-459c-9b11-3bd368b6bf2e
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
        name: kube-api-access-wsj24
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
        name: kube-api-access-wsj24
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
    - name: kube-api-access-wsj24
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
          finishedAt: "2026-12-28T07:10:43Z"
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
    creationTimestamp: "2026-12-31T07:40:59Z"
    generateName: web-6bfdb874ff-
    generation: 1
    labels:
      app: web
      app.kubernetes.io/part-of: shop
      pod-template-hash: 6bfdb874ff
      team: back
    name: web-6bfdb874ff-cd767
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6bfdb874ff
      uid: 8e329a29-5a93-4e6c-9aa4-766eb0033b6b
    resourceVersion: "195"
    uid: a4b0bb0d-3439-425b-b02e-0a3593f76fbe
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
        name: kube-api-access-vmtrp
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
    - name: kube-api-access-vmtrp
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
      lastTransitionTime: "2026-12-31T07:41:08Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:08Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:08Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:08Z"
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
          startedAt: "2026-12-31T07:41:08Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:40:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:40:59Z"
    generateName: web-6bfdb874ff-
    generation: 1
    labels:
      app: web
      app.kubernetes.io/part-of: shop
      pod-template-hash: 6bfdb874ff
      team: back
    name: web-6bfdb874ff-wx5s2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6bfdb874ff
      uid: 8e329a29-5a93-4e6c-9aa4-766eb0033b6b
    resourceVersion: "200"
    uid: 52b561c2-ff6a-4335-9b34-fc2842fdd409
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
        name: kube-api-access-qqrtk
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
    - name: kube-api-access-qqrtk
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
      lastTransitionTime: "2026-12-31T07:41:08Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:08Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:08Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:08Z"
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
          startedAt: "2026-12-31T07:41:08Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:40:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: workers-
    generation: 1
    labels:
      app: workers
      batch.kubernetes.io/controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
      batch.kubernetes.io/job-name: workers
      controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
      job-name: workers
    name: workers-8hnmb
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: workers
      uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
    resourceVersion: "218"
    uid: 7ebd0c37-4c95-4531-842e-141eb4680797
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
        name: kube-api-access-xds68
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
    - name: kube-api-access-xds68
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
          startedAt: "2026-12-31T07:41:09Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:41:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: workers-
    generation: 1
    labels:
      app: workers
      batch.kubernetes.io/controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
      batch.kubernetes.io/job-name: workers
      controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
      job-name: workers
    name: workers-nfq4z
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: workers
      uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
    resourceVersion: "220"
    uid: 59cdabb5-812b-45b2-b7da-0347bd4d0a7d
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
        name: kube-api-access-8s2zt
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
    - name: kube-api-access-8s2zt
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
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T07:41:09Z"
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
          startedAt: "2026-12-31T07:41:09Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T07:41:00Z"
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T07:40:59Z"
    generation: 1
    labels:
      team: front
    name: web
    namespace: shop
    resourceVersion: "202"
    uid: b7b78107-bbc5-4648-858a-6703788e9bd9
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T07:41:08Z"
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
    creationTimestamp: "2026-12-31T07:40:59Z"
    generation: 1
    labels:
      team: back
      tier: back
    name: cache
    namespace: shop
    resourceVersion: "207"
    uid: ed5e1297-3dcf-400e-9c10-7e65e25ae2c0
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
    - lastTransitionTime: "2026-12-31T07:41:09Z"
      lastUpdateTime: "2026-12-31T07:41:09Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T07:40:59Z"
      lastUpdateTime: "2026-12-31T07:41:09Z"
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
    creationTimestamp: "2026-12-31T07:40:59Z"
    generation: 1
    labels:
      team: front
    name: web
    namespace: shop
    resourceVersion: "203"
    uid: 1ac2966e-d897-4a25-b3b0-378a901ab6a1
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
    - lastTransitionTime: "2026-12-31T07:41:08Z"
      lastUpdateTime: "2026-12-31T07:41:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T07:40:59Z"
      lastUpdateTime: "2026-12-31T07:41:08Z"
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
    creationTimestamp: "2026-12-31T07:40:59Z"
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
      uid: ed5e1297-3dcf-400e-9c10-7e65e25ae2c0
    resourceVersion: "206"
    uid: e2e0325d-c9da-4059-bee3-d0dcc53562e7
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
    creationTimestamp: "2026-12-31T07:40:59Z"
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
      uid: 1ac2966e-d897-4a25-b3b0-378a901ab6a1
    resourceVersion: "201"
    uid: 8e329a29-5a93-4e6c-9aa4-766eb0033b6b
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
    creationTimestamp: "2026-12-31T07:40:59Z"
    generation: 1
    labels:
      tier: back
    name: db
    namespace: shop
    resourceVersion: "210"
    uid: 01a352b3-6b0f-42cb-98e0-b6bd25b45cb3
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
    creationTimestamp: "2026-12-31T07:41:00Z"
    generation: 1
    labels:
      app: cleanup
      batch.kubernetes.io/controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
      batch.kubernetes.io/job-name: cleanup
      controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
      job-name: cleanup
    name: cleanup
    namespace: shop
    resourceVersion: "244"
    uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
    suspend: false
    template:
      metadata:
        labels:
          app: cleanup
          batch.kubernetes.io/controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
          batch.kubernetes.io/job-name: cleanup
          controller-uid: 5ef48780-e53e-414f-af2f-84bc71a8b027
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
    - lastProbeTime: "2026-12-31T07:41:11Z"
      lastTransitionTime: "2026-12-31T07:41:11Z"
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: "True"
      type: FailureTarget
    - lastProbeTime: "2026-12-31T07:41:11Z"
      lastTransitionTime: "2026-12-31T07:41:11Z"
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: "True"
      type: Failed
    failed: 1
    ready: 0
    startTime: "2026-12-31T07:41:00Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:40:59Z"
    generation: 1
    labels:
      app: import
      batch.kubernetes.io/controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
      batch.kubernetes.io/job-name: import
      controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
      job-name: import
    name: import
    namespace: shop
    resourceVersion: "237"
    uid: a4adaf59-3580-4e0e-8f11-a1c240598622
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 5
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
    suspend: false
    template:
      metadata:
        labels:
          app: import
          batch.kubernetes.io/controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
          batch.kubernetes.io/job-name: import
          controller-uid: a4adaf59-3580-4e0e-8f11-a1c240598622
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
    startTime: "2026-12-31T07:40:59Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    generation: 1
    labels:
      app: later
      batch.kubernetes.io/controller-uid: d5481bda-1fae-409e-97fa-d61d515941d5
      batch.kubernetes.io/job-name: later
      controller-uid: d5481bda-1fae-409e-97fa-d61d515941d5
      job-name: later
    name: later
    namespace: shop
    resourceVersion: "159"
    uid: d5481bda-1fae-409e-97fa-d61d515941d5
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d5481bda-1fae-409e-97fa-d61d515941d5
    suspend: true
    template:
      metadata:
        labels:
          app: later
          batch.kubernetes.io/controller-uid: d5481bda-1fae-409e-97fa-d61d515941d5
          batch.kubernetes.io/job-name: later
          controller-uid: d5481bda-1fae-409e-97fa-d61d515941d5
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
    - lastProbeTime: "2026-12-31T07:41:00Z"
      lastTransitionTime: "2026-12-31T07:41:00Z"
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
    creationTimestamp: "2026-12-31T07:40:59Z"
    generation: 1
    labels:
      app: report
      batch.kubernetes.io/controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
      batch.kubernetes.io/job-name: report
      controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
      job-name: report
    name: report
    namespace: shop
    resourceVersion: "235"
    uid: 75fe062e-2922-4061-b863-183e48a320a0
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
    suspend: false
    template:
      metadata:
        labels:
          app: report
          batch.kubernetes.io/controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
          batch.kubernetes.io/job-name: report
          controller-uid: 75fe062e-2922-4061-b863-183e48a320a0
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
    completionTime: "2026-12-31T07:41:10Z"
    conditions:
    - lastProbeTime: "2026-12-31T07:41:10Z"
      lastTransitionTime: "2026-12-31T07:41:10Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: SuccessCriteriaMet
    - lastProbeTime: "2026-12-31T07:41:10Z"
      lastTransitionTime: "2026-12-31T07:41:10Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: Complete
    ready: 0
    startTime: "2026-12-31T07:40:59Z"
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    generation: 1
    labels:
      app: workers
      batch.kubernetes.io/controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
      batch.kubernetes.io/job-name: workers
      controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
      job-name: workers
    name: workers
    namespace: shop
    resourceVersion: "239"
    uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
    suspend: false
    template:
      metadata:
        labels:
          app: workers
          batch.kubernetes.io/controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
          batch.kubernetes.io/job-name: workers
          controller-uid: dcb63c0c-ca48-4d0b-8a50-1d8917317bfa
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
    startTime: "2026-12-31T07:41:00Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-data
    resourceVersion: "173"
    uid: a326ff6a-8db8-4f7e-94ff-278a1c855ff7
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
      resourceVersion: "167"
      uid: 56936bb6-f82f-42b6-a948-ef07a146dac5
    csi:
      driver: disk.example
      volumeHandle: data
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T07:41:00Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-31T07:41:00Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: data
    namespace: shop
    resourceVersion: "190"
    uid: 56936bb6-f82f-42b6-a948-ef07a146dac5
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
    creationTimestamp: "2026-12-31T07:40:50Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "39"
    uid: 88c91de1-4426-432f-82e9-72d4c847eb78
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T07:40:50Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "35"
    uid: 4aff9d5e-7550-4413-adda-4aa3069f5b61
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:40:50Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "29"
    uid: f6d3e96d-1110-438d-b2c6-ca19e5e354a7
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:40:50Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "36"
    uid: e11d0e59-4a55-41fb-bd0c-ce69b6f80b8a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:40:50Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "23"
    uid: f932323b-b673-465f-8df4-2c3b3f760801
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:40:50Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "12"
    uid: b50e98cd-f492-4ab2-b813-31a8c0e76b0c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T07:40:54Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "77"
    uid: 015acd2f-b5e6-4abb-9566-529605a3abe2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T07:40:52Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "66"
    uid: e5ea5d8f-e760-4d1a-b94d-39e6919d5d19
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
      targetPort: 55217
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    name: web
    namespace: shop
    resourceVersion: "179"
    uid: 57ebf24c-1499-4152-a00d-d558dd3ec5b9
  spec:
    clusterIP: 10.96.75.102
    clusterIPs:
    - 10.96.75.102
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
    creationTimestamp: "2026-12-31T07:40:53Z"
    name: default
    namespace: default
    resourceVersion: "70"
    uid: 9555dd02-234a-4f6b-9af7-d87970914dd3
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:40:53Z"
    name: default
    namespace: kube-node-lease
    resourceVersion: "74"
    uid: 903f5a3f-98c3-4968-b98f-6e7225724692
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:40:53Z"
    name: default
    namespace: kube-public
    resourceVersion: "75"
    uid: 71181ba0-842f-4dd3-8b94-12e8c9c772d4
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:40:53Z"
    name: default
    namespace: kube-system
    resourceVersion: "76"
    uid: 32a5bc6c-cc41-4bd7-a976-d04687bbf18e
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T07:40:54Z"
    name: default
    namespace: shop
    resourceVersion: "79"
    uid: 686bd333-1906-4661-b476-1588c9f1e7f5
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: "2026-12-31T07:41:00Z"
    name: team
    namespace: shop
    resourceVersion: "288"
    uid: ab1f29ce-b2a7-4712-852f-5419b7fbce15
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
