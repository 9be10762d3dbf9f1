global:
  cloudDeploymentId: cldrsrc_5hq2m8vt7kc4wz9rb3ndy6fjxa
  auth:
    iamIdentity: 3f6b2c1e-8a47-4d95-b0c3-71e5d9a2f648 # the managed identity's client ID

networking:
  gateway:
    hostname: ray.westus2.cloudapp.azure.com

workloads:
  instanceTypes:
    additional:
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
