apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
      tier: front
  template:
    metadata:
      labels:
        app: web
        tier: front
    spec:
      containers:
      - image: registry.example/web:2.0
        name: main
        resources:
          limits: {}
          requests:
            cpu: 100m
            memory: 128Mi
