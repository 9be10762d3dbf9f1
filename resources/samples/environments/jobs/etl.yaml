# A nightly job that declares its pods' shape instead of naming an instance type.
name: nightly-etl
entrypoint: python etl.py
working_dir: .
timeout_s: 14400
env_vars:
  RAY_DATA_VERBOSE_PROGRESS: "0"
compute_config:
  head_node:
    instance_type: 4CPU-16GB
    resources: {CPU: 0}
  worker_nodes:
    - name: readers
      required_resources: {CPU: 7, memory: 26Gi}
      market_type: PREFER_SPOT
      max_nodes: 16
  min_resources: {CPU: 56}
