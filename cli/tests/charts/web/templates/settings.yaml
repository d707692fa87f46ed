apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Values.names.account }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Values.names.config }}
data:
  LOG_LEVEL: {{ .Values.logLevel }}
