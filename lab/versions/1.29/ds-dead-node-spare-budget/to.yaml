apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: kube-system
spec:
  selector:
    matchLabels:
      app: agent
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
      - image: registry.example/agent:2.0
        name: main
        resources:
          limits: {}
          requests:
            cpu: 100m
            memory: 128Mi
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 2
    type: RollingUpdate
