# The value that each key has in chart 1.8.0 when no file sets it.
global:
  cloudDeploymentId: ''
  cloudProvider: ''
  region: ''
  auth: {iamIdentity: '', anyscaleCliToken: '', audience: ''}
  aws:
    region: ''
    s3: {usePathStyle: false}
  gcp: {projectId: ''}
  azure:
    workloadIdentity: {proxyPort: 10000}
    extension: {enabled: false}
    images:
      operator: {registry: anyscaleoperator.azurecr.io/anyscale, image: kubernetes_manager, tag: ci-52a05abd5073d2f973e41f23cf5a4076ea033579}
      vector: {registry: anyscaleoperator.azurecr.io/anyscale, image: vector, tag: 0.40.0-debian}
networking:
  ingress: {address: '', classNameOverride: ''}
  gateway: {enabled: false, name: '', namespace: '', ip: '', hostname: '', apiVersion: gateway.networking.k8s.io/v1, serviceAuthFallbackEnabled: false}
workloads:
  serviceAccount: {name: '', iamMappingAnnotation: anyscale.com/iam-mapping}
  imagePullSecrets: []
  instanceTypes:
    configMap: {name: instance-types}
    validationHook: {enabled: true}
    enableDefaults: true
    defaults:
      2CPU-8GB:
        resources: {CPU: 2, memory: 8Gi}
      4CPU-16GB:
        resources: {CPU: 4, memory: 16Gi}
      8CPU-32GB:
        resources: {CPU: 8, memory: 32Gi}
      8CPU-32GB-1xT4:
        resources:
          CPU: 8
          GPU: 1
          memory: 32Gi
          accelerators: [T4]
    additional: {}
  enableAnyscaleRayHeadNodePDB: true
  enableZoneSelector: false
  enableKarpenterSupport: false
  enableCrossNamespaceResourceManagement: false
  enableProcessTracing: true
  managedNamespaces: []
  marketType:
    enableDefaults: true
    generic:
      all:
        - op: add
          path: /spec/tolerations/-
          value: {key: node.anyscale.com/capacity-type, value: ON_DEMAND, effect: NoSchedule}
      ondemand:
        - op: add
          path: /spec/tolerations/-
          value: {key: node.anyscale.com/capacity-type, value: ON_DEMAND, effect: NoSchedule}
      spot:
        - op: add
          path: /spec/tolerations/-
          value: {key: node.anyscale.com/capacity-type, value: SPOT, effect: NoSchedule}
    aws:
      ondemand:
        - {op: add, path: /spec/nodeSelector/eks.amazonaws.com~1capacityType, value: ON_DEMAND}
        - {op: add, path: /metadata/annotations/cluster-autoscaler.kubernetes.io~1safe-to-evict, value: 'false'}
      spot:
        - {op: add, path: /spec/nodeSelector/eks.amazonaws.com~1capacityType, value: SPOT}
    karpenter:
      ondemand:
        - {op: add, path: /spec/nodeSelector/karpenter.sh~1capacity-type, value: on-demand}
        - {op: add, path: /metadata/annotations/cluster-autoscaler.kubernetes.io~1safe-to-evict, value: 'false'}
      spot:
        - {op: add, path: /spec/nodeSelector/karpenter.sh~1capacity-type, value: spot}
    gcp:
      ondemand:
        - op: add
          path: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-
          value:
            matchExpressions:
              - {key: cloud.google.com/gke-spot, operator: DoesNotExist}
        - op: add
          path: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-
          value:
            matchExpressions:
              - key: cloud.google.com/gke-spot
                operator: NotIn
                values: ['true']
      spot:
        - {op: add, path: /spec/nodeSelector/cloud.google.com~1gke-spot, value: 'true'}
    azure:
      ondemand:
        - op: add
          path: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-
          value:
            matchExpressions:
              - key: kubernetes.azure.com/scalesetpriority
                operator: NotIn
                values: [spot]
        - op: add
          path: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-
          value:
            matchExpressions:
              - {key: kubernetes.azure.com/scalesetpriority, operator: DoesNotExist}
      spot:
        - op: add
          path: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-
          value:
            matchExpressions:
              - key: kubernetes.azure.com/scalesetpriority
                operator: In
                values: [spot]
        - op: add
          path: /spec/tolerations/-
          value: {key: kubernetes.azure.com/scalesetpriority, effect: NoSchedule, value: spot}
    additional: {all: null, ondemand: null, spot: null}
  accelerator:
    enableDefaults: true
    tolerations:
      default:
        - {key: node.anyscale.com/accelerator-type, value: GPU, effect: NoSchedule}
      additional: {}
    customNodeSelectorKey: ''
    nodeSelectors:
      aws: {V100: Tesla-V100-SXM2-16GB, T4: Tesla-T4, L4: NVIDIA-L4, A10G: NVIDIA-A10G, L40S: NVIDIA-L40S, A100-40G: NVIDIA-A100-SXM4-40GB,
        A100-80G: NVIDIA-A100-SXM4-80GB, H100: NVIDIA-H100-80GB-HBM3}
      gcp: {T4: nvidia-tesla-t4, L4: nvidia-l4, A100-40G: nvidia-tesla-a100, A100-80G: nvidia-a100-80gb, H100: nvidia-h100-80gb,
        H100-MEGA: nvidia-h100-mega-80gb, RTX-PRO-6000: nvidia-rtx-pro-6000}
      azure: {T4: NVIDIA-T4, A10: NVIDIA-A10, A100: NVIDIA-A100, H100: NVIDIA-H100}
      additional: {}
patches: []
operator:
  name: anyscale-operator
  imagePullSecrets: []
  replicas: 1
  nodeSelector: {}
  affinity: {}
  tolerations: []
  securityContext: {}
  labels: {}
  annotations: {}
  container:
    image: {registry: us-docker.pkg.dev, image: anyscale-artifacts/public/kubernetes_manager, tag: ci-52a05abd5073d2f973e41f23cf5a4076ea033579}
    resources:
      requests: {memory: 512Mi, cpu: 1}
      limits: {memory: 2Gi}
    additionalEnv: []
  serviceAccount: {name: anyscale-operator}
  vector:
    image: {registry: '', image: timberio/vector, tag: 0.40.0-debian}
    resources:
      requests: {cpu: 100m, memory: 512Mi}
      limits: {memory: 512Mi}
    additionalEnv: []
  deployment:
    annotations: {}
    labels: {}
  config:
    kubernetesClient:
      kubeConfigPath: ''
      rateLimiter: {qps: 1000, burst: 2000}
    unscheduledPodReaper: {reconcileInterval: 1m, terminationThreshold: 10m}
    status:
      reportingEnabled: true
      excludeComponentVerification: []
      checkInterval: 5m
      reportInterval: 30s
credentialMount:
  aws:
    enabled: false
    fromSecret: {name: anyscale-aws-credentials, operatorMountPath: /root/.aws, podMountPath: /tmp/.aws}
    createSecret: {create: false, accessKeyId: '', secretAccessKey: '', endpointUrl: '', addressingStyle: '', signatureVersion: ''}
  gcp:
    enabled: false
    fromSecret: {name: anyscale-gcp-credentials, operatorMountPath: /var/secrets, podMountPath: /var/secrets}
    createSecret: {create: false, keyJsonB64: ''}
ingress-nginx:
  enabled: false
  controller:
    ingressClass: anyscale-nginx
    service:
      type: LoadBalancer
      annotations: {}
    allowSnippetAnnotations: true
    config: {enable-underscores-in-headers: true, annotations-risk-level: Critical}
    autoscaling: {enabled: false}
    ingressClassResource: {name: anyscale-nginx, default: false, controllerValue: k8s.io/anyscale-nginx}
