formatVersion: 1
pools:
  - {name: cpu, size: m5.xlarge, zones: [a, b], count: 2, minCount: 1, maxCount: 3}
