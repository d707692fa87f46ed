{{- if .Values.service.enabled }}
apiVersion: v1
kind: Service
metadata:
  name: web
  {{- include "web.labels" . | nindent 2 }}
spec:
  type: LoadBalancer
  selector: { app: {{ .Values.service.app }} }
  ports: [{ port: 80, targetPort: http }]
{{- end }}
{{- if .Values.networkPolicy }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: web
spec:
  podSelector:
    matchLabels: { app: web }
  ingress: [{ ports: [{ port: 8080 }] }]
{{- end }}
