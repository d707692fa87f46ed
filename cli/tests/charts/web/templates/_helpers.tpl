{{- define "web.labels" -}}
labels:
  helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
  team: {{ .Values.team }}
{{- end }}
