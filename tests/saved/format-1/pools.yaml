formatVersion: 1
pools:
  - name: cpu16
    size: Standard_D16s_v5
    zones: [westus2-1, westus2-2, westus2-3]
    count: 3
    minCount: 1
    maxCount: 10
    maxPods: 110
    daemonSets: {cpu: 400m, memory: 600Mi, pods: 6}
  - {name: cpu16spot, size: Standard_D16s_v5, spot: true, count: 0, minCount: 0, maxCount: 20, maxPods: 110}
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
