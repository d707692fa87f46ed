apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
spec:
  podManagementPolicy: Parallel
  replicas: 4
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
      - image: registry.example/db:2.0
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
