{{- $operator := .Values.operator }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $operator.name }}
  namespace: {{ .Release.Namespace }}
  labels:
    app: {{ $operator.name }}
    {{- include "labels" . | nindent 4 }}
  # Null, which the API server drops.
  annotations:
spec:
  replicas: {{ $operator.replicas }}
  selector:
    matchLabels: {app: {{ $operator.name }}}
  template:
    metadata:
      labels: {app: {{ $operator.name }}}
    spec:
      serviceAccountName: {{ $operator.serviceAccount.name }}
      nodeSelector: {{ toJson $operator.nodeSelector }}
      securityContext: {{ toJson $operator.securityContext }}
      containers:
        - name: operator
          image: {{ include "image" . }}
          args:
            - --cloud-deployment-id={{ .Values.global.cloudDeploymentId }}
            - --cloud-provider={{ .Values.global.cloudProvider }}
            - --control-plane-url={{ .Values.global.controlPlaneURL }}
          ports: [{containerPort: 2113}]
          resources: {{ toJson $operator.container.resources }}
          env:
            - name: POD_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            {{- if .Values.global.auth.anyscaleCliToken }}
            - name: ANYSCALE_CLI_TOKEN
              valueFrom: {secretKeyRef: {name: anyscale-cli-token, key: ANYSCALE_CLI_TOKEN}}
            {{- end }}
            {{- range $operator.container.additionalEnv }}
            - {{ toJson . }}
            {{- end }}
          volumeMounts: [{name: patches, mountPath: /patches}]
      volumes: [{name: patches, configMap: {name: patches}}]
{{- if .Values.workloads.enableAnyscaleRayHeadNodePDB }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: anyscale-ray-head-nodes
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
spec:
  maxUnavailable: 0
  selector:
    matchLabels: {ray-node-type: head}
{{- end }}
