kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
kind: Service
metadata: {name: admin}
spec: {selector: {app: web}, ports: [{port: 81}]}
---
kind: Service
metadata: {name: legacy}
spec: {selector: {app: web}, ports: [{port: 82}]}
---
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: "web:1", readinessProbe: {tcpSocket: {port: 80}}}]
