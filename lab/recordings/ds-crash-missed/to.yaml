apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: kube-system
spec:
  minReadySeconds: 2
  selector:
    matchLabels:
      app: agent
  template:
    metadata:
      labels:
        app: agent
    spec:
      containers:
      - image: registry.example/agent:crashing
        name: main
        resources:
          limits: {}
          requests:
            cpu: 100m
            memory: 128Mi
