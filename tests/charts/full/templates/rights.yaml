{{- $account := .Values.operator.serviceAccount.name }}
{{- $clusterWide := printf "anyscale-operator-token-reviewer-%s" .Release.Namespace }}
{{- $verbs := list "create" "delete" "get" "list" "patch" "update" "watch" }}
{{- $workloadRules := list
      (dict "apiGroups" (list "") "resources" (list "pods" "services" "secrets" "configmaps") "verbs" $verbs)
      (dict "apiGroups" (list "networking.k8s.io") "resources" (list "ingresses") "verbs" $verbs) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $account }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: anyscale-operator
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
rules: {{ toJson $workloadRules }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: anyscale-operator
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: anyscale-operator}
subjects: [{kind: ServiceAccount, name: {{ $account }}, namespace: {{ .Release.Namespace }}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $clusterWide }}
  labels: {{- include "labels" . | nindent 4 }}
rules:
  - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
  - {apiGroups: [""], resources: [nodes], verbs: [get, list, watch]}
  {{- if .Values.workloads.enableCrossNamespaceResourceManagement }}
  {{- range $workloadRules }}
  - {{ toJson . }}
  {{- end }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $clusterWide }}
  labels: {{- include "labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $clusterWide }}}
subjects: [{kind: ServiceAccount, name: {{ $account }}, namespace: {{ .Release.Namespace }}}]
