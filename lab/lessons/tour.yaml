# Not a lesson to teach: every command of the sandbox and the usual slips, to be held against real kubectl.
version: 1
id: tour
title: A tour of the commands
minutes: 10
goal: See that the sandbox prints what kubectl prints.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, node-role.kubernetes.io/worker: ""}}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2}}
  spec: {unschedulable: true}
  status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}, nodeInfo: {kubeletVersion: v1.34.3}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - name: web
          image: registry.example/web:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 1
    serviceName: db
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        volumes: [{name: scratch, emptyDir: {}}]
        containers:
        - name: db
          image: registry.example/db:1.0
          resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: kube-system}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers:
        - name: agent
          image: registry.example/agent:1.0
          resources: {requests: {cpu: 100m, memory: 256Mi}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: debug, labels: {app: debug}}
  spec:
    nodeName: node-1
    containers:
    - name: debug
      image: registry.example/debug:1.0
      resources: {requests: {cpu: 250m, memory: 256Mi}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec:
    minAvailable: 1
    selector: {matchLabels: {app: web}}
setup: [kubectl uncordon node-2]
files:
  api.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers:
          - name: api
            image: registry.example/api:1.0
            resources: {requests: {cpu: 250m, memory: 256Mi}}
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec:
      maxUnavailable: 1
      selector: {matchLabels: {app: api}}
  api-2.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers:
          - name: api
            image: registry.example/api:2.0
            resources: {requests: {cpu: 250m, memory: 256Mi}}
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec:
      maxUnavailable: 50%
      selector: {matchLabels: {app: api}}
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: huge, labels: {app: huge}}
    spec:
      containers:
      - name: huge
        image: registry.example/huge:1.0
        resources: {requests: {cpu: 8, memory: 256Mi}}
  both.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: both}
    spec:
      minAvailable: 1
      maxUnavailable: 1
      selector: {matchLabels: {app: both}}
  selector.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: other}}
      template:
        metadata: {labels: {app: other}}
        spec:
          containers:
          - name: web
            image: registry.example/web:1.0
            resources: {requests: {cpu: 250m, memory: 256Mi}}
  elsewhere.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: lost, namespace: nowhere}
    spec:
      replicas: 1
      selector: {matchLabels: {app: lost}}
      template:
        metadata: {labels: {app: lost}}
        spec:
          containers:
          - name: lost
            image: registry.example/lost:1.0
            resources: {requests: {cpu: 250m, memory: 256Mi}}
  empty.yaml: ""
steps:
- title: Looking
  commands:
  - kubectl get nodes
  - kubectl get no -o wide
  - kubectl get nodes --show-labels
  - kubectl get pods
  - kubectl get po -A -o wide
  - kubectl get pods -l app=web -o name
  - kubectl get pods -l app=none
  - kubectl get pods -A -l app=none
  - kubectl get nodes -l app=none
  - kubectl get pods -n nowhere
  - kubectl get pod debug db-0 --no-headers
  - kubectl get pods --field-selector spec.nodeName=node-2 -A
  - kubectl get deploy,rs,sts,pdb
  - kubectl get deploy,rs,sts,pdb -o wide
  - kubectl get ds -n kube-system -o wide
  - kubectl get deployment/web pod/debug
  - kubectl get deployments.apps web -o name
  - kubectl get jobs
  - kubectl describe node node-1
  - kubectl describe pod debug
  - kubectl describe pod db
  - kubectl describe deployment web
  - kubectl describe rs
  - kubectl describe sts db
  - kubectl describe ds/agent -n kube-system
  - kubectl describe pdb web
  - kubectl describe pods -l app=none
- title: Slips
  commands:
  - kubectl drian node-1
  - kubectl frobnicate
  - kubectl get
  - kubectl get pdos
  - kubectl get pod nope
  - kubectl get pod debug nope
  - kubectl get deploy nope
  - kubectl get pdb nope
  - kubectl get pod debug -n nowhere
  - kubectl get pod debug -A
  - kubectl get pod debug -l app=web
  - kubectl get pod pod/debug
  - kubectl get pod/debug db-0
  - kubectl get pods --nonsense
  - kubectl get pods -z
  - kubectl get pods -l
  - kubectl get pods --field-selector spec.colour=red
  - kubectl describe
  - kubectl describe pod nope
  - kubectl cordon
  - kubectl cordon node-9
  - kubectl drain
  - kubectl drain node-9
  - kubectl drain node-1 --frobnicate
  - kubectl drain node-1 --timeout=5
  - kubectl drain node-1 --delete-local-data
  - kubectl drain -l app=none
  - kubectl scale deployment web
  - kubectl scale deployment web --replicas=-1
  - kubectl scale deployment web --replicas=many
  - kubectl scale deployment nope --replicas=1
  - kubectl scale ds agent -n kube-system --replicas=1
  - kubectl delete
  - kubectl delete pod
  - kubectl delete pod nope
  - kubectl delete pod nope --ignore-not-found
  - kubectl delete pods -l app=none
  - kubectl run
  - kubectl run shell
  - kubectl run debug --image=busybox
  - kubectl run Bad_Name --image=busybox
  - kubectl run shell --image=busybox -n nowhere
  - kubectl create deployment
  - kubectl create deployment web
  - kubectl create deployment web --image=nginx
  - kubectl create pdb web --selector=app=web --min-available=1
  - kubectl create pdb other --selector=app=web
  - kubectl create pdb other --min-available=1
  - kubectl label node node-1
  - kubectl label node node-1 kubernetes.io/hostname=other
  - kubectl label node node-1 a=b=c
  - kubectl label node node-1 'a=b c'
  - kubectl taint node node-1
  - kubectl taint node node-1 a=b:Never
  - kubectl taint node node-1 a:NoSchedule-
  - kubectl taint pod debug a:NoSchedule
  - kubectl apply
  - kubectl apply -f nope.yaml
  - kubectl apply -f empty.yaml
  - kubectl apply -f both.yaml
  - kubectl apply -f elsewhere.yaml
  - kubectl apply -f elsewhere.yaml -n default
  - kubectl set image deployment/web
  - kubectl set image deployment/web nope=nginx
  - kubectl patch pdb web
  - kubectl patch pdb web -p '{"spec":{"maxUnavailable":1}}'
  - kubectl patch pdb web -p '{"spec":{"minAvailable":"150%"}}'
  - kubectl patch deployment web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
  - kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":0}}}}'
  - kubectl patch ds agent -n kube-system -p '{"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":1}}}}'
  - kubectl rollout status
  - kubectl rollout status deployment/nope
  - kubectl rollout status pod/debug
  - kubectl rollout undo deployment/web
  - kubectl rollout undo deployment/web --to-revision=7
  - kubectl rollout undo ds/agent -n kube-system
- title: Changing
  commands:
  - kubectl cordon node-2
  - kubectl cordon node-2
  - kubectl get nodes
  - kubectl drain node-1 --dry-run=client --force --ignore-daemonsets --delete-emptydir-data
  - kubectl uncordon -l kubernetes.io/hostname
  - kubectl label node node-2 disk=ssd
  - kubectl label node node-2 disk=ssd
  - kubectl label node node-2 disk=hdd --overwrite
  - kubectl label node node-2 disk-
  - kubectl label node node-2 disk-
  - kubectl label pod debug owner=me
  - kubectl taint node node-2 gpu=yes:NoSchedule
  - kubectl taint node node-2 gpu=no:NoSchedule
  - kubectl taint node node-2 gpu=no:NoSchedule --overwrite
  - kubectl create -f pod.yaml
  - kubectl create -f pod.yaml
  - kubectl describe pod huge
  - kubectl taint node node-2 gpu-
  - kubectl run shell --image=busybox
  - kubectl create deployment hello --image=registry.example/hello:1.0 --replicas=2
  - kubectl create pdb hello --selector=app=hello --max-unavailable=1
  - kubectl get pods,pdb --show-labels -l 'app!=db'
  - kubectl apply -f api.yaml
  - kubectl apply -f api.yaml
  - kubectl apply -f api-2.yaml
  - kubectl get deploy/api pdb/api -o wide
  - kubectl delete -f api.yaml
  - kubectl scale deploy/web sts/db --replicas=3
  - kubectl patch pdb web -p '{"spec":{"minAvailable":1}}'
  - kubectl patch pdb web --type=merge -p '{"spec":{"minAvailable":null,"maxUnavailable":"50%"}}'
  - kubectl patch pdb web --type=json -p '[{"op":"replace","path":"/spec/maxUnavailable","value":0}]'
  - kubectl get pdb web
  - kubectl set image deployment/web web=registry.example/web:1.0
  - kubectl set image deployment/web web=registry.example/web:2.0
  - kubectl rollout status deployment/web
  - kubectl set image deployment/web '*=registry.example/web:unpullable'
  - kubectl rollout status deployment web --timeout=3s
  - kubectl rollout status deployment web --watch=false
  - kubectl get rs,pods -l app=web
  - kubectl rollout history deployment/web
  - kubectl rollout undo deployment/web
  - kubectl rollout undo deployment/web --to-revision=4
  - kubectl rollout history deployment/web
  - kubectl rollout restart deployment/web
  - kubectl patch deployment web -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
  - kubectl rollout restart sts/db
  - kubectl rollout history sts/db
  - kubectl rollout restart ds/agent -n kube-system
  - kubectl rollout status ds/agent -n kube-system
  - kubectl rollout history ds/agent -n kube-system
  - kubectl delete pod shell huge
  - kubectl delete pod debug --force --grace-period=0
  - kubectl delete deployment/hello pdb/hello
  - kubectl delete sts db --cascade=orphan
  - kubectl get pods
