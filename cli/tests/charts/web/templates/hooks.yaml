apiVersion: v1
kind: Pod
metadata:
  name: web-smoke
  labels: { app: web }
  annotations: { helm.sh/hook: test }
spec:
  restartPolicy: Never
  containers: [{ name: probe, image: "registry.example/probe:{{ .Values.tag }}" }]
{{- if .Values.migrate }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: web-migrate
  annotations: { helm.sh/hook: pre-upgrade }
spec:
  template:
    metadata:
      labels: { app: web }
    spec:
      restartPolicy: Never
      containers: [{ name: migrate, image: "registry.example/web:{{ .Values.tag }}" }]
{{- end }}
