# Node pools for generic.yaml.
formatVersion: 1
pools:
  - name: rack-a
    platform: generic
    count: 4
    allocatable: {cpu: 31500m, memory: 122Gi, pods: 110}
    daemonSets: {cpu: 300m, memory: 500Mi, pods: 4}
