apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: anyscale-operator-{{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
webhooks:
  - name: instance-types.operator.invalid
    admissionReviewVersions: [v1]
    clientConfig: {url: {{ include "admission" . | quote }}}
    failurePolicy: Fail
    sideEffects: None
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: {{ .Release.Namespace }}}}
    objectSelector: {matchLabels: {anyscale.com/name: instance-types}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [configmaps]}]
{{- if .Values.workloads.instanceTypes.validationHook.enabled }}
{{- $name := printf "%s-instance-types-validation" .Values.operator.name }}
{{- $hook := dict "helm.sh/hook" "pre-install,pre-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
  annotations: {{ merge (dict "helm.sh/hook-weight" "0") $hook | toJson }}
data:
  review.json: |-
    {{- dict "types" (include "types" .) | toJson | nindent 4 }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
  annotations: {{ merge (dict "helm.sh/hook-weight" "1") $hook | toJson }}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {{ toJson .Values.operator.nodeSelector }}
      securityContext: {{ toJson .Values.operator.securityContext }}
      containers:
        - name: validate
          image: {{ include "image" . }}
          args: [{{ include "admission" . | quote }}]
          env: {{ toJson .Values.operator.container.additionalEnv }}
          volumeMounts: [{name: review, mountPath: /review}]
      volumes: [{name: review, configMap: {name: {{ $name }}}}]
{{- end }}
