# Sample: the Anyscale operator on GKE. The IDs are made up; put in your own before deploying.
global:
  cloudDeploymentId: cldrsrc_2fb8y6rn4mq9xk7tz3wch5vpad
  cloudProvider: gcp
  auth:
    iamIdentity: anyscale-operator@larch-4821.iam.gserviceaccount.com
ingress-nginx:
  enabled: true
workloads:
  serviceAccount:
    name: anyscale-operator
  instanceTypes:
    defaults:
      # No pool has this GPU.
      8CPU-32GB-1xT4: null
    additional:
      14CPU-52GB-1xL4:
        resources:
          CPU: 14
          GPU: 1
          memory: 52Gi
          accelerators: [L4]
