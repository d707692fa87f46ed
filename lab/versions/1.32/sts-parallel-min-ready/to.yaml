apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
spec:
  minReadySeconds: 4
  podManagementPolicy: Parallel
  replicas: 3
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
