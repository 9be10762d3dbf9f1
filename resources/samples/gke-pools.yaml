# Node pools for gke.yaml.
formatVersion: 1
pools:
  - {name: general, size: n2-standard-16, zones: [us-central1-a, us-central1-b], count: 2, minCount: 1, maxCount: 10}
  - {name: spot, size: n2-standard-16, spot: true, count: 0, minCount: 0, maxCount: 20}
  - {name: l4, size: g2-standard-16, count: 0, minCount: 0, maxCount: 4}
