# Sample: two AKS clusters and one on EKS, over one base file. The IDs and contexts are made up.
formatVersion: 2
values: [base.yaml]
workloads: [jobs]
chartVersion: 1.8.0
environments:
  prod:
    values: [azure.yaml, prod.yaml]
    cloudResource: aks-prod
    region: westus2
    protected: true
    target: {kind: helm, context: aks-prod}
    pools:
      - {name: cpu16, size: Standard_D16s_v5, count: 3, minCount: 1, maxCount: 20, maxPods: 110}
      - name: t4
        size: Standard_NC16as_T4_v3
        count: 0
        minCount: 0
        maxCount: 4
        labels: {nvidia.com/gpu.product: NVIDIA-T4}
        taints: [node.anyscale.com/accelerator-type=GPU:NoSchedule]
      - name: a100
        size: Standard_NC24ads_A100_v4
        count: 0
        minCount: 0
        maxCount: 2
        labels: {nvidia.com/gpu.product: NVIDIA-A100}
        taints: [sku=gpu:NoSchedule]
  dev:
    values: [azure.yaml, dev.yaml]
    cloudResource: aks-dev
    region: eastus
    target: {kind: helm, context: aks-dev}
    pools:
      - {name: cpu16, size: Standard_D16s_v5, count: 1, minCount: 0, maxCount: 4, maxPods: 110}
      - name: t4
        size: Standard_NC16as_T4_v3
        count: 0
        minCount: 0
        maxCount: 1
        labels: {nvidia.com/gpu.product: NVIDIA-T4}
        taints: [node.anyscale.com/accelerator-type=GPU:NoSchedule]
  burst:
    values: [burst.yaml]
    cloudResource: eks-burst
    target: {kind: helm, context: eks-burst}
    pools:
      - {name: cpu16, size: m5.4xlarge, count: 0, minCount: 0, maxCount: 40}
      - name: t4
        size: g4dn.4xlarge
        count: 0
        minCount: 0
        maxCount: 8
        labels: {nvidia.com/gpu.product: Tesla-T4}
        taints: [node.anyscale.com/accelerator-type=GPU:NoSchedule]
