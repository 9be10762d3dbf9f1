name: notebook
idle_termination_minutes: 120
compute_config:
  cloud_resource: aks-dev
  head_node:
    instance_type: 8CPU-32GB
  worker_nodes: []
