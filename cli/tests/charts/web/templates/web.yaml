{{- $api := ternary "argoproj.io/v1alpha1" "apps/v1" (eq .Values.workloadKind "Rollout") -}}
apiVersion: {{ $api }}
kind: {{ .Values.workloadKind }}
metadata:
  name: web
  {{- include "web.labels" . | nindent 2 }}
spec:
  {{- if eq .Values.workloadKind "Rollout" }}
  strategy:
    canary: { maxSurge: 1, maxUnavailable: 0 }
  {{- end }}
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
      annotations:
        checksum/config: {{ include (print .Template.BasePath "/settings.yaml") . | sha256sum }}
    spec:
      serviceAccountName: {{ .Values.uses.account }}
      terminationGracePeriodSeconds: {{ .Values.grace }}
      containers:
        - name: web
          image: registry.example/web:{{ .Values.tag }}
          ports: [{ name: {{ .Values.portName }}, containerPort: 8080 }]
          securityContext: { privileged: {{ .Values.privileged }} }
          resources:
            requests: { memory: {{ .Values.memory }} }
            limits: { memory: 256Mi }
          envFrom:
            - configMapRef: { name: {{ .Values.uses.config }} }
            - secretRef: { name: {{ .Values.uses.secret }} }
          {{- if .Values.probe }}
          readinessProbe:
            httpGet: { path: /ready, port: 8080 }
          {{- end }}
          {{- if .Values.preStop }}
          lifecycle:
            preStop: { sleep: { seconds: 10 } }
          {{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  minReplicas: {{ .Values.minReplicas }}
  maxReplicas: {{ .Values.maxReplicas }}
  scaleTargetRef: { apiVersion: {{ $api }}, kind: {{ .Values.workloadKind }}, name: web }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: {{ .Values.minAvailable }}
  selector:
    matchLabels: { app: web }
