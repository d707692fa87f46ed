# A pull request against the example shop: a stricter budget, a smaller mailer, and a second cache.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: checkout, namespace: shop}
spec:
  minAvailable: 3
  selector:
    matchLabels: {app: checkout}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mailer, namespace: shop}
spec:
  replicas: 1
  selector:
    matchLabels: {app: mailer}
  template:
    metadata:
      labels: {app: mailer}
    spec:
      containers:
        - name: mailer
          image: registry.example/shop/mailer:1.10.0
          resources:
            requests: {cpu: 100m, memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart-cache, namespace: shop}
spec:
  replicas: 2
  selector:
    matchLabels: {app: cart-cache}
  template:
    metadata:
      labels: {app: cart-cache}
    spec:
      containers:
        - name: cart-cache
          image: valkey/valkey:8.1.4
          readinessProbe:
            periodSeconds: 5
            tcpSocket: {port: 6379}
          resources:
            requests: {cpu: 200m, memory: 2Gi}
      volumes:
        - {name: data, emptyDir: {}}
