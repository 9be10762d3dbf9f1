# Fine-tuning on both A100 nodes of prod.
name: finetune-llama
entrypoint: python train.py --epochs 3
image_uri: anyscale/ray:2.49.0-py311-cu128
working_dir: .
max_retries: 2
compute_config:
  head_node:
    instance_type: 4CPU-16GB
  worker_nodes:
    - name: trainers
      instance_type: 22CPU-200GB-1xA100
      min_nodes: 2
      max_nodes: 2
      advanced_instance_config:
        spec:
          volumes:
            - {name: scratch, emptyDir: {}}
          containers:
            - name: ray
              volumeMounts:
                - {name: scratch, mountPath: /mnt/scratch}
