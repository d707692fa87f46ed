apiVersion: v1
kind: Secret
metadata:
  name: {{ .Values.names.secret }}
data:
  SESSION_KEY: {{ randAlphaNum 16 | b64enc }}
