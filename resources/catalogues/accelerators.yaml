# Accelerator names that Ray or Anyscale know (docs.ray.io, "Accelerator types").
gpus: [T4, L4, L40S, A10, A10G, A100, A100-40G, A100-80G, H100, H100-MEGA, H200, H20, B200, B300, GB200, GB300,
       RTX-PRO-6000, V100, P100, P4, K80, Intel-GPU-Max-1550, Intel-GPU-Max-1100, AMD-Instinct-MI100,
       AMD-Instinct-MI210, AMD-Instinct-MI250X, AMD-Instinct-MI250X-MI250, AMD-Instinct-MI300A,
       AMD-Instinct-MI300X-OAM, AMD-Instinct-MI300X-HF, AMD-Instinct-MI308X, AMD-Instinct-MI325X-OAM,
       AMD-Instinct-MI350X-OAM, AMD-Instinct-MI355X-OAM, AMD-Radeon-R9-200-HD-7900, AMD-Radeon-HD-7900,
       MXC500, MXC550]
others: [Intel-GAUDI, aws-neuron-core, Ascend910B, Ascend910B4]
# With the value of GKE's cloud.google.com/gke-tpu-accelerator label, where GKE offers the TPU.
tpus:
  TPU-V5E: tpu-v5-lite-podslice
  TPU-V5LITEPOD: tpu-v5-lite-podslice
  TPU-V5P: tpu-v5p-slice
  TPU-V6E: tpu-v6e-slice
  TPU-V7X: tpu7x
  TPU-V4: tpu-v4-podslice
  TPU-V3: tpu-v3-slice
  TPU-V2: ""
