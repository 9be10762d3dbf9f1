# The value that each key has in chart 0.9.2 when no file sets it.
cloudDeploymentId: ''
cloudProvider: ''
anyscaleCliToken: ''
region: ''
operatorImage: us-docker.pkg.dev/anyscale-artifacts/public/kubernetes_manager:ci-530d36609690ec9ea8a30ea7532d47dfeb9d3241
vectorImage: timberio/vector:0.40.0-debian
operatorIamIdentity: ''
operatorResources:
  operator:
    requests: {memory: 512Mi, cpu: 1}
    limits: {memory: 2Gi}
  vector:
    requests: {cpu: 100m, memory: 512Mi}
    limits: {memory: 512Mi}
operatorReplicas: 1
operatorExcludeComponentVerification: []
operatorImagePullSecrets: []
operatorNodeSelection:
  nodeSelector: {}
  affinity: {}
  tolerations: []
operatorLabels: {}
operatorAnnotations: {}
defaultInstanceTypes:
  2CPU-8GB:
    resources: {CPU: 2, memory: 8Gi}
  4CPU-16GB:
    resources: {CPU: 4, memory: 16Gi}
  8CPU-32GB:
    resources: {CPU: 8, memory: 32Gi}
  8CPU-32GB-1xT4:
    resources: {CPU: 8, GPU: 1, memory: 32Gi, 'accelerator_type:T4': 1}
additionalInstanceTypes: {}
additionalPatches: []
supportedAccelerators:
  aws: {T4: Tesla-T4, A10G: NVIDIA-A10G}
  azure: {T4: NVIDIA-T4, A10: NVIDIA-A10, A100: NVIDIA-A100, H100: NVIDIA-H100}
  gcp: {V100: nvidia-tesla-v100, P100: nvidia-tesla-p100, T4: nvidia-tesla-t4, L4: nvidia-l4, A100-40G: nvidia-tesla-a100,
    A100-80G: nvidia-a100-80gb, H100: nvidia-h100-80gb, H100-MEGA: nvidia-h100-mega-80gb}
enableZoneNodeSelector: false
acceleratorNodeSelector: ''
workloadServiceAccountName: ''
iamMappingAnnotation: anyscale.com/iam-mapping
workloadDefaultTolerances:
  all:
    node.anyscale.com/capacity-type: {value: ON_DEMAND, effect: NoSchedule}
  gpu:
    node.anyscale.com/accelerator-type: {value: GPU, effect: NoSchedule}
  spot:
    node.anyscale.com/capacity-type: {value: SPOT, effect: NoSchedule}
ingressAddress: ''
enableAnyscaleRayHeadNodePDB: true
enableKarpenterSupport: false
enableGateway: false
gatewayName: ''
gatewayIp: ''
gatewayHostname: ''
gatewayAPIVersion: gateway.networking.k8s.io/v1
storageS3UsePathStyle: false
kubeConfigPath: ''
unscheduledPodReaperReconcileInterval: null
unscheduledPodReaperTerminationThreshold: null
kubernetesClientRateLimiterQPS: 1000
kubernetesClientRateLimiterBurst: 2000
enableStatusReporting: true
ingress-nginx:
  enabled: false
  controller:
    service:
      type: LoadBalancer
      annotations: {}
    allowSnippetAnnotations: true
    config: {enable-underscores-in-headers: true, annotations-risk-level: Critical}
    autoscaling: {enabled: false}
    ingressClassResource: {name: anyscale-nginx}
aws:
  credentialSecret: {enabled: false, name: anyscale-aws-credentials, create: false, accessKeyId: '', secretAccessKey: '',
    endpointUrl: '', operatorMountPath: /root/.aws, podMountPath: /tmp/.aws}
