name: train
entrypoint: python train.py
compute_config:
  head_node:
    instance_type: 4CPU-16GB
