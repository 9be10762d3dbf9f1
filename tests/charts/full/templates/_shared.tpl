{{- define "labels" -}}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
app.kubernetes.io/instance: {{ .Release.Name }}
app.kubernetes.io/name: anyscale-operator
{{- end }}

{{- define "types" -}}
{{- $types := .Values.workloads.instanceTypes }}
{{- $defaults := ternary ($types.defaults | default dict) (dict) $types.enableDefaults }}
{{- merge (dict) $defaults ($types.additional | default dict) | toYaml }}
{{- end }}

{{- define "image" -}}
{{- with .Values.operator.container.image }}{{ printf "%s/%s:%v" .registry .image .tag | quote }}{{ end }}
{{- end }}

{{- define "admission" -}}
{{ .Values.global.controlPlaneURL }}/admission/{{ required "global.cloudDeploymentId is missing" .Values.global.cloudDeploymentId }}
{{- end }}
