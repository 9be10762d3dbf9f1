apiVersion: apps/v1
kind: Deployment
metadata:
  name: anyscale-operator
spec:
  replicas: {{ .Values.trial.replicas }}
  selector:
    matchLabels: {app: anyscale-operator}
  template:
    metadata:
      labels: {app: anyscale-operator}
    spec:
      containers:
        - {name: operator, image: "operator.invalid/none:1"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: anyscale-ray-head-nodes
spec:
  maxUnavailable: 0
  selector:
    matchLabels: {ray-node-type: head}
{{- with .Values.global.auth.anyscaleCliToken }}
---
apiVersion: v1
kind: Secret
metadata:
  name: token
data:
  TOKEN: {{ b64enc . }}
{{- end }}
{{- if .Values.trial.hangs }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: hang
  annotations: {helm.sh/hook: "pre-install,pre-upgrade"}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: hang, image: "operator.invalid/none:1"}
{{- end }}
