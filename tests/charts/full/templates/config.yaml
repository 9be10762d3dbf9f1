apiVersion: v1
kind: ConfigMap
metadata:
  name: instance-types
  namespace: {{ .Release.Namespace }}
  labels:
    anyscale.com/name: instance-types
    {{- include "labels" . | nindent 4 }}
data:
  version: v1
  instance_types.yaml: |-
    {{- include "types" . | nindent 4 }}
---
{{- $workloads := .Values.workloads }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: patches
  namespace: {{ .Release.Namespace }}
  labels: {{- include "labels" . | nindent 4 }}
data:
  version: v1
  patches.yaml: |-
    # Comments and a line that ends in a space: no YAML writer gives this text back as a block.{{ " " }}
    {{- with $workloads.serviceAccount.name }}
    - kind: Pod
      patch: [{op: add, path: /spec/serviceAccountName, value: {{ quote . }}}]
    {{- end }}
    {{- range $workloads.imagePullSecrets }}
    - kind: Pod
      patch: [{op: add, path: /spec/imagePullSecrets/-, value: {name: {{ quote .name }}}}]
    {{- end }}
    {{- $labels := $workloads.accelerator.nodeSelectors }}
    {{- range $accelerator, $label := merge (dict) $labels.generic $labels.additional }}
    # Pods that ask for {{ $accelerator }} go to the nodes that have one.
    - kind: Pod
      selector: anyscale.com/accelerator-type in ({{ $accelerator }})
      patch:
        - op: add
          path: /spec/nodeSelector/nvidia.com~1gpu.product
          value: {{ quote $label }}
    {{- end }}
    {{- with .Values.patches }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
    {{- if $workloads.enableProcessTracing }}
    - kind: Pod
      selector: anyscale.com/ray-node-type in (head, worker)
      patch:
        - op: add
          path: /spec/containers/0/securityContext/capabilities/add/-
          value: SYS_PTRACE
    {{- end }}
{{- with $workloads.managedNamespaces }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: anyscale-managed-namespaces
  namespace: {{ $.Release.Namespace }}
  labels: {{- include "labels" $ | nindent 4 }}
data:
  namespaces.yaml: |-
    {{- toYaml . | nindent 4 }}
{{- end }}
