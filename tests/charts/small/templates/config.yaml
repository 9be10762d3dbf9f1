{{- if not .Values.global.cloudDeploymentId }}{{ fail "global.cloudDeploymentId is missing" }}{{ end }}
{{- $types := .Values.workloads.instanceTypes }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: instance-types
data:
  version: v1
  instance_types.yaml: |
    {{- merge (dict) ($types.defaults | default dict) ($types.additional | default dict) | toYaml | nindent 4 }}
---
{{- $mark := dict "op" "add" "path" "/metadata/labels/made-by" "value" "small-operator" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: patches
data:
  version: v1
  patches.yaml: |
    {{- prepend .Values.patches (dict "kind" "Pod" "patch" (list $mark)) | toYaml | nindent 4 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: note
data:
  note: {{ .Values.trial.note | toString | toJson }}
