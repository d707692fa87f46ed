# The same chart after a pull request: api keeps its pods apart, and search gets a second replica and a budget with the wrong selector.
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: api}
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
  replicas: 2
  selector:
    matchLabels: {app: search}
  template:
    metadata:
      labels: {app: search}
    spec:
      containers:
        - name: search
          image: registry.example/tickets/search:2.0.4
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: search, namespace: tickets}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: tickets-search}
