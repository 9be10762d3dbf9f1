global:
  cloudDeploymentId: ""
  cloudProvider: ""
  controlPlaneURL: https://127.0.0.1:1
  auth: {anyscaleCliToken: "", iamIdentity: "", audience: ""}
  aws: {region: ""}
networking:
  ingress: {address: "", classNameOverride: ""}
  gateway: {enabled: false}
ingress-nginx:
  enabled: true
operator:
  name: anyscale-operator
  replicas: 1
  serviceAccount: {name: anyscale-operator}
  nodeSelector: {}
  securityContext: {}
  container:
    image: {registry: operator.invalid, image: none, tag: "1"}
    resources:
      requests: {cpu: 1, memory: 512Mi}
      limits: {memory: 2048Mi}
    additionalEnv: []
workloads:
  serviceAccount: {name: ""}
  imagePullSecrets: []
  managedNamespaces: []
  enableAnyscaleRayHeadNodePDB: true
  enableCrossNamespaceResourceManagement: false
  enableProcessTracing: true
  instanceTypes:
    enableDefaults: true
    validationHook: {enabled: true}
    defaults:
      2CPU-8GB:
        resources: {CPU: 2, memory: 8Gi}
      8CPU-32GB:
        resources: {CPU: 8, memory: 32Gi}
      8CPU-32GB-1xT4:
        resources: {CPU: 8, GPU: 1, memory: 32Gi, accelerators: [T4]}
    additional: {}
  accelerator:
    nodeSelectors:
      generic: {A10G: a10g, A100-40G: a100-40g, A100-80G: a100-80g, H100: h100, L4: l4, L40S: l40s, T4: t4, V100: v100}
      additional: {}
patches: []
