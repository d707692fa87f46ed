apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:36Z'
    labels:
      app: spectro
      pod-template-hash: 8f8c89f89b
    name: cluster-management-agent-8f8c89f89b-ftpvc
    namespace: cluster-67d0c41f9a2be35e80c7a1d4
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-management-agent-8f8c89f89b
      uid: 12a05f12-9930-435f-8822-942d297cb7b9
    uid: 519ecf8a-a566-4e63-8e49-941e6931f3ce
  spec:
    containers:
    - image: registry.example/palette/cluster-management-agent:4.7.13
      name: cluster-management-agent
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:46Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: cluster-management-agent
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:57Z'
    labels:
      app: spectro-proxy
      pod-template-hash: 7f566fd7db
    name: spectro-proxy-7f566fd7db-qnwrn
    namespace: cluster-67d0c41f9a2be35e80c7a1d4
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: spectro-proxy-7f566fd7db
      uid: 909f3018-c020-4494-a11f-5f3702f88a27
    uid: 23b4bacd-5a64-47dc-9711-1a3a87db3b20
  spec:
    containers:
    - image: registry.example/palette/spectro-proxy:4.7.13
      name: spectro-proxy
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:50:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: spectro-proxy
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:50:00Z'
    labels:
      controller-revision-hash: f5c7886d77
      k8s-app: calico-node
      pod-template-generation: '1'
    name: calico-node-tqzm9
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 4e695f1b-f2a6-43b2-91ae-ea8c67e13fb6
    uid: 5df21584-dbc6-4001-9511-06e9bfb6dae3
  spec:
    containers:
    - image: calico/node:v3.30.3
      name: calico-node
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 9099
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    hostNetwork: true
    nodeName: edge-store-0421
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:50:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:50:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: calico-node
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:47:29Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: bc7d44b8fc
    name: coredns-bc7d44b8fc-5p6rb
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-bc7d44b8fc
      uid: 9eb95410-b7a2-4a35-a7b7-dba9f8f9bf37
    uid: 998ac7b6-9a9b-4b1e-b832-43d525dd13af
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
    nodeName: edge-store-0421
    priority: 2000000000
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:29Z'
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
    creationTimestamp: '2026-03-07T09:47:15Z'
    labels:
      k8s-app: kube-dns
      pod-template-hash: bc7d44b8fc
    name: coredns-bc7d44b8fc-jnpfz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-bc7d44b8fc
      uid: 9eb95410-b7a2-4a35-a7b7-dba9f8f9bf37
    uid: 8a89893f-7c71-4d17-b801-c41d8355d4e5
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
    nodeName: edge-store-0421
    priority: 2000000000
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:18Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:15Z'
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
    annotations:
      kubernetes.io/config.mirror: 57f5c5ad36ce4ddc82315d28c1fe2de5
      kubernetes.io/config.source: file
    creationTimestamp: '2026-03-07T09:47:43Z'
    labels:
      component: etcd
    name: etcd-edge-store-0421
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Node
      name: edge-store-0421
      uid: e27743a3-ce0a-417d-9bf2-6fbe99ecc248
    uid: 255b2293-31be-4c4e-a794-42a4b68f7259
  spec:
    containers:
    - image: kubernetes/etcd:3.6.5
      name: etcd
      resources:
        requests:
          cpu: 100m
          memory: 100Mi
    hostNetwork: true
    nodeName: edge-store-0421
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:43Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: etcd
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 50acab1ada154bdf9ed243da53e1c502
      kubernetes.io/config.source: file
    creationTimestamp: '2026-03-07T09:49:27Z'
    labels:
      component: kube-apiserver
    name: kube-apiserver-edge-store-0421
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Node
      name: edge-store-0421
      uid: e27743a3-ce0a-417d-9bf2-6fbe99ecc248
    uid: f633ed88-b98e-4f16-badd-bd9f45cee134
  spec:
    containers:
    - image: kubernetes/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
    hostNetwork: true
    nodeName: edge-store-0421
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:38Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-apiserver
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 22ad6d5b5d5b4f08b79d802a35b58f06
      kubernetes.io/config.source: file
    creationTimestamp: '2026-03-07T09:47:55Z'
    labels:
      component: kube-controller-manager
    name: kube-controller-manager-edge-store-0421
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Node
      name: edge-store-0421
      uid: e27743a3-ce0a-417d-9bf2-6fbe99ecc248
    uid: e497ad65-775d-4a7d-9267-1bcc23f67936
  spec:
    containers:
    - image: kubernetes/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
          memory: 128Mi
    hostNetwork: true
    nodeName: edge-store-0421
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:05Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-controller-manager
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:16Z'
    labels:
      controller-revision-hash: 8c59b85d86
      k8s-app: kube-proxy
      pod-template-generation: '1'
    name: kube-proxy-fm9fm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: dc2129c3-7f50-4756-8790-e31a0ee36410
    uid: 401e1006-aefc-4a24-ad8a-2c229b7c3ef0
  spec:
    containers:
    - image: kubernetes/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
    hostNetwork: true
    nodeName: edge-store-0421
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:18Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-proxy
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 1e487d4e499845eb9522048de935f5ef
      kubernetes.io/config.source: file
    creationTimestamp: '2026-03-07T09:47:27Z'
    labels:
      component: kube-scheduler
    name: kube-scheduler-edge-store-0421
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Node
      name: edge-store-0421
      uid: e27743a3-ce0a-417d-9bf2-6fbe99ecc248
    uid: 08529c50-a4b4-429f-93d8-769587cf69dc
  spec:
    containers:
    - image: kubernetes/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
    hostNetwork: true
    nodeName: edge-store-0421
    priority: 2000001000
    priorityClassName: system-node-critical
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:47:39Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:47:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: kube-scheduler
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:42Z'
    labels:
      app: local-path-provisioner
      pod-template-hash: '6678548865'
    name: local-path-provisioner-6678548865-m564b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: local-path-provisioner-6678548865
      uid: 27700efe-ea3f-4346-967e-443caac25d97
    uid: c3c744ec-e846-489a-a994-f5b63c4c218f
  spec:
    containers:
    - image: rancher/local-path-provisioner:v0.0.32
      name: local-path-provisioner
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:45Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: local-path-provisioner
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:13Z'
    labels:
      app: palette-webhook
      pod-template-hash: 9c4c6497d6
    name: palette-webhook-9c4c6497d6-gclfm
    namespace: palette-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: palette-webhook-9c4c6497d6
      uid: 2b362f75-6e6f-43a9-9afc-385615a9f181
    uid: cd51745b-a7c3-406e-8a2e-9355c8db6702
  spec:
    containers:
    - image: registry.example/palette/palette-webhook:4.7.13
      name: palette-webhook
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:13Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: palette-webhook
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:01Z'
    labels:
      app: mqtt
      pod-template-hash: 787cd65689
    name: mqtt-787cd65689-cggbq
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: mqtt-787cd65689
      uid: 0c8415f7-ed5b-45c8-ae0c-eb56d4cdf726
    uid: 7b49aeeb-2e5f-4d79-98a4-c697de39b05a
  spec:
    containers:
    - image: eclipse-mosquitto:2.0.22
      name: mqtt
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 1883
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:04Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:01Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: mqtt
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:47Z'
    labels:
      app: point-of-sale
      pod-template-hash: 8f98bc8577
    name: point-of-sale-8f98bc8577-4t5f7
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: point-of-sale-8f98bc8577
      uid: c1b0b28f-73b4-44dc-ae6d-fb2ebc9fe909
    uid: c6aa2ff0-e75c-462d-bfa1-29b1cc0204ca
  spec:
    containers:
    - image: registry.example/store/point-of-sale:9.4.0
      name: point-of-sale
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:47Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: point-of-sale
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:42Z'
    labels:
      app: point-of-sale
      pod-template-hash: 8f98bc8577
    name: point-of-sale-8f98bc8577-kxxq7
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: point-of-sale-8f98bc8577
      uid: c1b0b28f-73b4-44dc-ae6d-fb2ebc9fe909
    uid: 7a7399ad-5c81-41b4-a27b-bfc10cdf1c07
  spec:
    containers:
    - image: registry.example/store/point-of-sale:9.4.0
      name: point-of-sale
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:50:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: point-of-sale
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:48:05Z'
    labels:
      app: shelf-camera
      pod-template-hash: d9768b679b
    name: shelf-camera-d9768b679b-kmvhk
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: shelf-camera-d9768b679b
      uid: 21838819-a5f5-40cb-93f6-690db6b517c0
    uid: d38e4f4c-c5d0-439c-ae2e-91f878d2146b
  spec:
    containers:
    - image: registry.example/store/shelf-camera:1.6.2
      name: shelf-camera
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 8080
      resources:
        requests:
          cpu: '2'
          memory: 6Gi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir: {}
      name: frames
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:48:53Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:48:05Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: shelf-camera
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:45Z'
    labels:
      app: stock-db
      controller-revision-hash: stock-db-c449cfb698
      statefulset.kubernetes.io/pod-name: stock-db-0
    name: stock-db-0
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: stock-db
      uid: e8c32766-38c4-48d1-98ef-dc99c540cf80
    uid: 7ae8d2b5-7def-4b2f-9ab9-2e4dc72f52db
  spec:
    containers:
    - image: postgres:17.6
      name: stock-db
      readinessProbe:
        periodSeconds: 5
        tcpSocket:
          port: 5432
      resources:
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-stock-db-0
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:50:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:45Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: stock-db
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-08T09:08:48Z'
    labels:
      batch.kubernetes.io/job-name: apply-control-plan
      upgrade.cattle.io/plan: control-plan
    name: apply-control-plan-wqs5l
    namespace: system-upgrade
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: apply-control-plan
      uid: 14ba0e73-7433-4728-8539-2411bfaee48e
    uid: 9d10f69d-5dc8-4600-9033-7ef9a248cd9f
  spec:
    containers:
    - image: registry.example/edge/os:1.34.3
      name: apply-control-plan
    nodeName: edge-store-0421
    priority: 0
    restartPolicy: Never
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T09:12:19Z'
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-08T09:08:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: apply-control-plan
      ready: false
      restartCount: 0
    phase: Succeeded
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-07T09:49:45Z'
    labels:
      app: system-upgrade-controller
      pod-template-hash: f9866fd8d5
    name: system-upgrade-controller-f9866fd8d5-fzj26
    namespace: system-upgrade
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: system-upgrade-controller-f9866fd8d5
      uid: b02e285e-93a3-4e04-a1c7-33e2c1207b4e
    uid: 3d70f498-b811-4ce1-833c-22af4e14dd46
  spec:
    containers:
    - image: rancher/system-upgrade-controller:v0.16.3
      name: system-upgrade-controller
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: edge-store-0421
    priority: 0
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-03-07T09:49:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-07T09:49:45Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - name: system-upgrade-controller
      ready: true
      restartCount: 0
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      kubernetes.io/hostname: edge-store-0421
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ''
    name: edge-store-0421
    uid: e27743a3-ce0a-417d-9bf2-6fbe99ecc248
  spec: {}
  status:
    allocatable:
      cpu: 7800m
      memory: 15564800Ki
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
    name: point-of-sale
    namespace: store
    uid: 3a63358f-40bc-4711-b69c-f12b69371827
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: point-of-sale
  status:
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    name: cluster-management-agent
    namespace: cluster-67d0c41f9a2be35e80c7a1d4
    uid: 117a3ebb-fe79-46e8-9a2a-24d47cc81d9c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: spectro
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: spectro
      spec:
        containers:
        - image: registry.example/palette/cluster-management-agent:4.7.13
          name: cluster-management-agent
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
    name: spectro-proxy
    namespace: cluster-67d0c41f9a2be35e80c7a1d4
    uid: 88cbfd05-b55d-482e-bc59-342fb0b4181d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: spectro-proxy
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: spectro-proxy
      spec:
        containers:
        - image: registry.example/palette/spectro-proxy:4.7.13
          name: spectro-proxy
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
    name: coredns
    namespace: kube-system
    uid: 85015bbd-ea29-4637-976e-f4b1ced73714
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
    name: local-path-provisioner
    namespace: kube-system
    uid: 8ae9d4b0-a34b-4ea4-b16c-0edbff219977
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: local-path-provisioner
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: local-path-provisioner
      spec:
        containers:
        - image: rancher/local-path-provisioner:v0.0.32
          name: local-path-provisioner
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
    name: palette-webhook
    namespace: palette-system
    uid: 4d6cfd98-7759-49ff-aab0-a4c0cb342240
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: palette-webhook
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: palette-webhook
      spec:
        containers:
        - image: registry.example/palette/palette-webhook:4.7.13
          name: palette-webhook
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
    name: mqtt
    namespace: store
    uid: 27972821-1d02-4e7e-9b9e-076318804725
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: mqtt
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: mqtt
      spec:
        containers:
        - image: eclipse-mosquitto:2.0.22
          name: mqtt
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 1883
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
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
    name: point-of-sale
    namespace: store
    uid: ce52bbcc-7f67-4f42-a113-9875e60c857b
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: point-of-sale
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: point-of-sale
      spec:
        containers:
        - image: registry.example/store/point-of-sale:9.4.0
          name: point-of-sale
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
    name: shelf-camera
    namespace: store
    uid: 8f55bfa9-0cce-4b20-9add-f75aa53ed69d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: shelf-camera
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: shelf-camera
      spec:
        containers:
        - image: registry.example/store/shelf-camera:1.6.2
          name: shelf-camera
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: '2'
              memory: 6Gi
        terminationGracePeriodSeconds: 30
        volumes:
        - emptyDir: {}
          name: frames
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
    name: system-upgrade-controller
    namespace: system-upgrade
    uid: ba5e2aaa-90cb-447f-8636-fd55a7457fd2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: system-upgrade-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: system-upgrade-controller
      spec:
        containers:
        - image: rancher/system-upgrade-controller:v0.16.3
          name: system-upgrade-controller
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    generation: 1
    labels:
      app: spectro
      pod-template-hash: 8f8c89f89b
    name: cluster-management-agent-8f8c89f89b
    namespace: cluster-67d0c41f9a2be35e80c7a1d4
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-management-agent
      uid: 117a3ebb-fe79-46e8-9a2a-24d47cc81d9c
    uid: 12a05f12-9930-435f-8822-942d297cb7b9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: spectro
        pod-template-hash: 8f8c89f89b
    template:
      metadata:
        labels:
          app: spectro
          pod-template-hash: 8f8c89f89b
      spec:
        containers:
        - image: registry.example/palette/cluster-management-agent:4.7.13
          name: cluster-management-agent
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
      app: spectro-proxy
      pod-template-hash: 7f566fd7db
    name: spectro-proxy-7f566fd7db
    namespace: cluster-67d0c41f9a2be35e80c7a1d4
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: spectro-proxy
      uid: 88cbfd05-b55d-482e-bc59-342fb0b4181d
    uid: 909f3018-c020-4494-a11f-5f3702f88a27
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: spectro-proxy
        pod-template-hash: 7f566fd7db
    template:
      metadata:
        labels:
          app: spectro-proxy
          pod-template-hash: 7f566fd7db
      spec:
        containers:
        - image: registry.example/palette/spectro-proxy:4.7.13
          name: spectro-proxy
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
      k8s-app: kube-dns
      pod-template-hash: bc7d44b8fc
    name: coredns-bc7d44b8fc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: coredns
      uid: 85015bbd-ea29-4637-976e-f4b1ced73714
    uid: 9eb95410-b7a2-4a35-a7b7-dba9f8f9bf37
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: bc7d44b8fc
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: bc7d44b8fc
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
      app: local-path-provisioner
      pod-template-hash: '6678548865'
    name: local-path-provisioner-6678548865
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: local-path-provisioner
      uid: 8ae9d4b0-a34b-4ea4-b16c-0edbff219977
    uid: 27700efe-ea3f-4346-967e-443caac25d97
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: local-path-provisioner
        pod-template-hash: '6678548865'
    template:
      metadata:
        labels:
          app: local-path-provisioner
          pod-template-hash: '6678548865'
      spec:
        containers:
        - image: rancher/local-path-provisioner:v0.0.32
          name: local-path-provisioner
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
      app: palette-webhook
      pod-template-hash: 9c4c6497d6
    name: palette-webhook-9c4c6497d6
    namespace: palette-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: palette-webhook
      uid: 4d6cfd98-7759-49ff-aab0-a4c0cb342240
    uid: 2b362f75-6e6f-43a9-9afc-385615a9f181
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: palette-webhook
        pod-template-hash: 9c4c6497d6
    template:
      metadata:
        labels:
          app: palette-webhook
          pod-template-hash: 9c4c6497d6
      spec:
        containers:
        - image: registry.example/palette/palette-webhook:4.7.13
          name: palette-webhook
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
      app: mqtt
      pod-template-hash: 787cd65689
    name: mqtt-787cd65689
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: mqtt
      uid: 27972821-1d02-4e7e-9b9e-076318804725
    uid: 0c8415f7-ed5b-45c8-ae0c-eb56d4cdf726
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: mqtt
        pod-template-hash: 787cd65689
    template:
      metadata:
        labels:
          app: mqtt
          pod-template-hash: 787cd65689
      spec:
        containers:
        - image: eclipse-mosquitto:2.0.22
          name: mqtt
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 1883
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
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
      app: point-of-sale
      pod-template-hash: 8f98bc8577
    name: point-of-sale-8f98bc8577
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: point-of-sale
      uid: ce52bbcc-7f67-4f42-a113-9875e60c857b
    uid: c1b0b28f-73b4-44dc-ae6d-fb2ebc9fe909
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: point-of-sale
        pod-template-hash: 8f98bc8577
    template:
      metadata:
        labels:
          app: point-of-sale
          pod-template-hash: 8f98bc8577
      spec:
        containers:
        - image: registry.example/store/point-of-sale:9.4.0
          name: point-of-sale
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
      app: shelf-camera
      pod-template-hash: d9768b679b
    name: shelf-camera-d9768b679b
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: shelf-camera
      uid: 8f55bfa9-0cce-4b20-9add-f75aa53ed69d
    uid: 21838819-a5f5-40cb-93f6-690db6b517c0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: shelf-camera
        pod-template-hash: d9768b679b
    template:
      metadata:
        labels:
          app: shelf-camera
          pod-template-hash: d9768b679b
      spec:
        containers:
        - image: registry.example/store/shelf-camera:1.6.2
          name: shelf-camera
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 8080
          resources:
            requests:
              cpu: '2'
              memory: 6Gi
        terminationGracePeriodSeconds: 30
        volumes:
        - emptyDir: {}
          name: frames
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
      app: system-upgrade-controller
      pod-template-hash: f9866fd8d5
    name: system-upgrade-controller-f9866fd8d5
    namespace: system-upgrade
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: system-upgrade-controller
      uid: ba5e2aaa-90cb-447f-8636-fd55a7457fd2
    uid: b02e285e-93a3-4e04-a1c7-33e2c1207b4e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: system-upgrade-controller
        pod-template-hash: f9866fd8d5
    template:
      metadata:
        labels:
          app: system-upgrade-controller
          pod-template-hash: f9866fd8d5
      spec:
        containers:
        - image: rancher/system-upgrade-controller:v0.16.3
          name: system-upgrade-controller
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    generation: 1
    name: stock-db
    namespace: store
    uid: e8c32766-38c4-48d1-98ef-dc99c540cf80
  spec:
    podManagementPolicy: OrderedReady
    replicas: 1
    selector:
      matchLabels:
        app: stock-db
    serviceName: stock-db
    template:
      metadata:
        labels:
          app: stock-db
      spec:
        containers:
        - image: postgres:17.6
          name: stock-db
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 5432
          resources:
            requests:
              cpu: '1'
              memory: 2Gi
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 50Gi
        storageClassName: local-path
  status:
    availableReplicas: 1
    currentReplicas: 1
    currentRevision: stock-db-c449cfb698
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: stock-db-c449cfb698
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    generation: 1
    name: calico-node
    namespace: kube-system
    uid: 4e695f1b-f2a6-43b2-91ae-ea8c67e13fb6
  spec:
    selector:
      matchLabels:
        k8s-app: calico-node
    template:
      metadata:
        labels:
          k8s-app: calico-node
      spec:
        containers:
        - image: calico/node:v3.30.3
          name: calico-node
          readinessProbe:
            periodSeconds: 5
            tcpSocket:
              port: 9099
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
        hostNetwork: true
        priorityClassName: system-node-critical
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 1
    desiredNumberScheduled: 1
    numberAvailable: 1
    numberMisscheduled: 0
    numberReady: 1
    observedGeneration: 1
    updatedNumberScheduled: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    generation: 1
    name: kube-proxy
    namespace: kube-system
    uid: dc2129c3-7f50-4756-8790-e31a0ee36410
  spec:
    selector:
      matchLabels:
        k8s-app: kube-proxy
    template:
      metadata:
        labels:
          k8s-app: kube-proxy
      spec:
        containers:
        - image: kubernetes/kube-proxy:v1.34.3
          name: kube-proxy
          resources:
            requests:
              cpu: 100m
              memory: 64Mi
        hostNetwork: true
        priorityClassName: system-node-critical
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 1
    desiredNumberScheduled: 1
    numberAvailable: 1
    numberMisscheduled: 0
    numberReady: 1
    observedGeneration: 1
    updatedNumberScheduled: 1
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: apply-control-plan
    namespace: system-upgrade
    uid: 14ba0e73-7433-4728-8539-2411bfaee48e
  spec:
    backoffLimit: 2
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/job-name: apply-control-plan
    template:
      metadata:
        labels:
          batch.kubernetes.io/job-name: apply-control-plan
          upgrade.cattle.io/plan: control-plan
      spec:
        containers:
        - image: registry.example/edge/os:1.34.3
          name: apply-control-plan
        restartPolicy: Never
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - status: 'True'
      type: Complete
    succeeded: 1
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: pvc-865573f3-1bdf-4937-a13b-df784ec4f238
    uid: ab326b6f-4bd0-47e0-96e7-495ffe14c01e
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    claimRef:
      name: data-stock-db-0
      namespace: store
    local:
      path: /opt/local-path/data-stock-db-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - edge-store-0421
    storageClassName: local-path
  status:
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-stock-db-0
    namespace: store
    uid: 332cae51-1bc0-42f5-a0ee-27e4b04a1666
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 50Gi
    storageClassName: local-path
    volumeName: pvc-865573f3-1bdf-4937-a13b-df784ec4f238
  status:
    phase: Bound
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-cluster-critical
    uid: 8edbc21b-041a-433a-a510-25e8aad21ec4
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: system-node-critical
    uid: 9060917e-b82d-4fbe-900f-85cd8ba03e5d
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
