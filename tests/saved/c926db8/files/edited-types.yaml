data:
  instance_types.yaml: "by-hand: {resources: {CPU: 1, memory: 4Gi}}"
