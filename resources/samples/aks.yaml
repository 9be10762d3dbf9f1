# Sample: the Anyscale operator on AKS. The IDs are made up; put in your own before deploying.
global:
  cloudDeploymentId: cldrsrc_5hq2m8vt7kc4wz9rb3ndy6fjxa
  cloudProvider: azure
  controlPlaneURL: https://console.azure.anyscale.com
  auth:
    iamIdentity: 3f6b2c1e-8a47-4d95-b0c3-71e5d9a2f648 # the managed identity's client ID
    audience: api://086bc555-6989-4362-ba30-fded273e432b/.default

networking:
  gateway:
    enabled: true
    name: gateway
    namespace: anyscale-operator
    hostname: ray.westus2.cloudapp.azure.com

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
      22CPU-200GB-1xA100:
        resources:
          CPU: 22
          GPU: 1
          memory: 200Gi
          accelerators: [A100]
        nodeSelector:
          kubernetes.azure.com/agentpool: a100
        tolerations:
          - {key: sku, operator: Equal, value: gpu, effect: NoSchedule}

patches:
  # Cost reports group by this label.
  - kind: Pod
    patch:
      - op: add
        path: /metadata/labels/example.com~1team
        value: ml-platform
  # Spot nodes give 30 seconds' notice.
  - kind: Pod
    selector: anyscale.com/market-type in (SPOT)
    patch:
      - op: add
        path: /spec/terminationGracePeriodSeconds
        value: 25
