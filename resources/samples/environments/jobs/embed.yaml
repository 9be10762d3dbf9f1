# Batch inference that needs more T4 nodes than prod may have, and so falls back to EKS.
name: embed-catalogue
entrypoint: python embed.py
working_dir: .
compute_config:
  flags:
    cloud_resource_strategy: input_order
    cloud_resource_starting_timeout: 15m
  configs:
    - cloud_resource: aks-prod
      head_node:
        instance_type: 2CPU-8GB
      worker_nodes:
        - name: encoders
          instance_type: 8CPU-32GB-1xT4
          min_nodes: 6 # podwright: ignore workload-pending
          max_nodes: 8
    - cloud_resource: eks-burst
      head_node:
        instance_type: 2CPU-8GB
      worker_nodes:
        - name: encoders
          instance_type: 8CPU-32GB-1xT4
          min_nodes: 6
          max_nodes: 8
