# What every cluster has in common.
workloads:
  serviceAccount:
    name: anyscale-operator
  instanceTypes:
    additional:
      # Leaves room for the kubelet and DaemonSets on a 16-core, 64 GiB node.
      14CPU-52GB:
        resources:
          CPU: 14
          memory: 52Gi

patches:
  # Cost reports group by this label.
  - kind: Pod
    patch:
      - op: add
        path: /metadata/labels/example.com~1team
        value: ml-platform
