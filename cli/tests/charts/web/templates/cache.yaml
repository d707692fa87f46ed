apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: cache
  {{- include "web.labels" . | nindent 2 }}
spec:
  replicas: {{ .Values.cache.replicas }}
  serviceName: cache
  selector:
    matchLabels: { app: cache }
  template:
    metadata:
      labels: { app: cache }
    spec:
      containers: [{ name: cache, image: registry.example/cache:7 }]
  volumeClaimTemplates:
    - metadata:
        name: data
        labels: { layout: {{ .Values.cache.claimLabel }} }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 1Gi } }
