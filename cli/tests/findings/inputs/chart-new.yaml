# Source: web/templates/services.yaml
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
# Source: web/templates/services.yaml
kind: Service
metadata: {name: admin}
spec: {selector: {app: admin}, ports: [{port: 81}]}
---
# Source: web/templates/deployment.yaml
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 3600
      containers: [{name: web, image: "web:1", envFrom: [{secretRef: {name: keys}}]}]
