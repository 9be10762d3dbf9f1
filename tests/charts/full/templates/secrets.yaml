{{- with .Values.global.auth.anyscaleCliToken }}
apiVersion: v1
kind: Secret
metadata:
  name: anyscale-cli-token
  namespace: {{ $.Release.Namespace }}
  labels: {{- include "labels" $ | nindent 4 }}
data:
  ANYSCALE_CLI_TOKEN: {{ b64enc . }}
{{- end }}
{{- range .Values.workloads.imagePullSecrets }}
{{- if .create }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .name }}
  namespace: {{ $.Release.Namespace }}
  labels:
    anyscale.com/sync-to-managed-namespaces: "true"
    {{- include "labels" $ | nindent 4 }}
data: {{ toJson .data }}
{{- end }}
{{- end }}
