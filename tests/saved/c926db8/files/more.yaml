workloads:
  instanceTypes:
    additional:
      big: {resources: {CPU: 14, memory: 48Gi}}
patches:
  - kind: Pod
    patch: [{op: add, path: /metadata/labels/team, value: ml}]
