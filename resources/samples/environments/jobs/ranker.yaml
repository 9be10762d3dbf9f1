name: ranker
working_dir: .
applications:
  - import_path: serve_ranker:app
compute_config:
  head_node:
    instance_type: 4CPU-16GB
  worker_nodes:
    - name: replicas
      instance_type: 8CPU-32GB-1xT4
      min_nodes: 1
      max_nodes: 4
