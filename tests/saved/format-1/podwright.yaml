formatVersion: 1
values:
  - values.yaml
chartVersion: 1.8.0
ignore:
  - fits-no-pool
  - rule: unknown-key
    path: x-notes
pools:
  - name: cpu16
    size: Standard_D16s_v5
    count: 3
set:
  - global.cloudProvider=azure
setJson:
  - operator.replicas=2
