# A chart as it is rendered today.
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: tickets}
spec:
  replicas: 3
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      containers:
        - name: api
          image: registry.example/tickets/api:5.2.0
          resources:
            requests: {cpu: 500m, memory: 512Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: api, namespace: tickets}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: api}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: tickets}
spec:
  replicas: 1
  selector:
    matchLabels: {app: search}
  template:
    metadata:
      labels: {app: search}
    spec:
      containers:
        - name: search
          image: registry.example/tickets/search:2.0.4
