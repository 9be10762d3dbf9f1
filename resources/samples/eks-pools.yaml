# Node pools for eks.yaml.
formatVersion: 1
pools:
  - {name: general, size: m6i.4xlarge, zones: [eu-west-1a, eu-west-1b], count: 2, minCount: 1, maxCount: 10}
  - {name: spot, size: m6i.4xlarge, spot: true, count: 0, minCount: 0, maxCount: 20}
  - {name: t4, size: g4dn.4xlarge, count: 0, minCount: 0, maxCount: 4, labels: {nvidia.com/gpu.product: Tesla-T4}}
  - {name: a10g, size: g5.4xlarge, count: 0, minCount: 0, maxCount: 4, labels: {nvidia.com/gpu.product: NVIDIA-A10G}}
