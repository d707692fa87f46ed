apiVersion: v1
kind: Namespace
metadata:
  name: {{ .Release.Namespace }}
  labels: { pod-security.kubernetes.io/enforce: baseline }
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
spec:
  hard: { pods: {{ .Values.quota | quote }} }
