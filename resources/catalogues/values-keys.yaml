# Every key of the 1.x charts, in the order of the Values page. docs/contributing.md explains the fields.
shapes:
  toleration: &toleration
    - {name: key, label: Taint key}
    - {name: operator, label: Operator, choices: [Equal, Exists]}
    - {name: value, label: Value}
    - {name: effect, label: Effect, choices: [NoSchedule, PreferNoSchedule, NoExecute]}
    - {name: tolerationSeconds, label: Seconds, type: number}
  variable: &variable
    - {name: name, label: Name}
    - {name: value, label: Value}
  marketList: &marketList
    type: operations
    help: Patch operations for these pods. A list that you set replaces the chart's list whole.
  ownMarketList: &ownMarketList
    type: operations
    help: Your own patch operations for these pods, run after the chart's.
  labelValues: &labelValues
    type: stringMap
    columns: [{name: key, label: Accelerator}, {name: value, label: Node label value}]
    help: The node label value that each accelerator's pods select on this provider.
  pullPolicy: &pullPolicy
    choices: [IfNotPresent, Always, Never]
    default: IfNotPresent
    help: When the node pulls the image again.

sections:
  - title: Cloud
    keys:
      - path: global.cloudDeploymentId
        label: Cloud resource ID
        help: Ties this operator to one cloud resource. The console and the ARM deployment's output show it.
        example: cldrsrc_…
        flat: cloudDeploymentId
      - path: global.cloudProvider
        label: Provider
        help: Chooses the identity, spot and GPU patches. Write it in lower case.
        choices: [aws, azure, gcp, generic]
        flat: cloudProvider
      - path: global.controlPlaneURL
        label: Control plane URL
        help: Clouds made in Azure use https://console.azure.anyscale.com. No slash at the end.
        default: https://console.anyscale.com
        suggestions: [https://console.anyscale.com, https://console.azure.anyscale.com]
        flat: controlPlaneURL
      - path: global.aws.region
        label: AWS region
        help: Where the operator proves its role. Required on AWS unless a CLI token is set.
        example: us-west-2
      - path: global.gcp.projectId
        label: Google Cloud project
        help: Required when Google credentials are mounted.
        since: 1.3.0
      - path: global.region
        label: Region (deprecated)
        help: Only tags telemetry. It does not stand in for the AWS region.
        flat: region

  - title: Identity
    keys:
      - path: global.auth.iamIdentity
        label: Operator identity
        help: A role ARN on AWS, a service account's email on Google Cloud, a managed identity's client ID on Azure.
        flat: operatorIamIdentity
      - path: global.auth.anyscaleCliToken
        label: Anyscale CLI token
        help: Signs the operator in where it has no cloud identity. Make one under API keys in the console.
        secret: true
        flat: anyscaleCliToken
      - path: global.auth.audience
        label: Token audience
        help: The audience of the operator's Microsoft Entra token. Needed on AKS.
        suggestions: ["api://086bc555-6989-4362-ba30-fded273e432b/.default"]
        since: 1.2.0
      - path: global.azure.workloadIdentity.proxyPort
        label: Azure identity proxy port
        help: The port of the identity sidecar that Azure adds to workload pods.
        type: number
        range: [1, 65535]
        flat: azureWorkloadIdentityProxyPort
      - path: workloads.serviceAccount.name
        label: Workload service account
        help: Ray pods run as this account. The chart does not create it.
        flat: workloadServiceAccountName
      - path: workloads.serviceAccount.iamMappingAnnotation
        label: IAM mapping annotation
        help: Pods with this annotation keep the account that IAM mapping gave them.
        flat: iamMappingAnnotation

  - title: Networking
    keys:
      - path: networking.ingress.address
        label: Ingress address
        help: The host name or IP address that DNS records for clusters and services point to.
        flat: ingressAddress
      - path: networking.ingress.classNameOverride
        label: Ingress class
        help: The class of every Ingress that the operator makes, such as alb.
        since: 1.3.0
      - path: networking.gateway.enabled
        label: Use a gateway
        help: Route through a gateway that exists already, instead of making Ingresses.
        type: boolean
        flat: enableGateway
      - {path: networking.gateway.name, label: Gateway name, help: The name of the Gateway object., flat: gatewayName}
      - path: networking.gateway.namespace
        label: Gateway namespace
        help: Where the Gateway object lives.
        since: 1.5.0
      - path: networking.gateway.hostname
        label: Gateway host name
        help: The name that the gateway's load balancer answers at. Give this or the IP address.
        flat: gatewayHostname
      - path: networking.gateway.ip
        label: Gateway IP address
        help: The address of the gateway's load balancer. Give this or the host name.
        flat: gatewayIp
      - path: networking.gateway.apiVersion
        label: Gateway API
        help: Gateway API routes, or Istio virtual services.
        choices: [gateway.networking.k8s.io/v1, networking.istio.io/v1alpha3]
        flat: gatewayAPIVersion
      - path: networking.gateway.serviceAuthFallbackEnabled
        label: Service authentication fallback
        help: Turns on the operator's fallback for authenticating services behind a gateway.
        type: boolean
        since: 1.5.0
      - path: networking.gateway.className
        label: Gateway class
        help: Set-up guides list this key, but the chart never reads it.
        unread: documented
      - path: ingress-nginx.enabled
        label: Install NGINX
        help: Installs the bundled ingress-nginx controller with the operator.
        type: boolean
        flat: ingress-nginx.enabled
      - path: ingress-nginx.controller.ingressClassResource.name
        label: NGINX ingress class
        help: The class that the bundled controller serves.
        flat: ingress-nginx.controller.ingressClassResource.name
      - path: ingress-nginx
        label: All NGINX settings
        help: Any value of the ingress-nginx chart can go here.
        type: tree
        flat: ingress-nginx

  - title: Workloads
    keys:
      - path: workloads.enableAnyscaleRayHeadNodePDB
        label: Protect head pods
        help: Adds a disruption budget. It also blocks draining a node, and so upgrades, while a head pod runs there.
        type: boolean
        flat: enableAnyscaleRayHeadNodePDB
      - path: workloads.enableZoneSelector
        label: Select by zone
        help: A pod that is pinned to a zone gets a node selector for it.
        type: boolean
        flat: enableZoneNodeSelector
      - path: workloads.enableKarpenterSupport
        label: Karpenter
        help: Select spot and on-demand nodes by Karpenter's label instead of the provider's.
        type: boolean
        flat: enableKarpenterSupport
      - path: workloads.enableProcessTracing
        label: Process tracing
        help: Gives the Ray container SYS_PTRACE, which profilers need.
        type: boolean
        since: 1.4.0
      - path: workloads.enableCrossNamespaceResourceManagement
        label: Manage other namespaces
        help: Gives the operator its rights in the whole cluster.
        type: boolean
        since: 1.1.0
      - path: workloads.managedNamespaces
        label: Managed namespaces
        help: The operator copies its secrets into these.
        type: stringList
        since: 1.2.0
      - path: workloads.imagePullSecrets
        label: Image pull secrets
        help: Pull secrets for Ray pods. With Create, the chart makes the Secret from its data.
        type: records
        columns:
          - {name: name, label: Name}
          - {name: create, label: Create, type: boolean}
          - {name: type, label: Type, choices: [kubernetes.io/dockerconfigjson, kubernetes.io/dockercfg]}
          - {name: data, label: Data, type: stringMap, secret: true}
        since: 1.8.0
      - path: patches
        label: Patches
        help: Your own JSON patches for pods, ingresses and other objects.
        type: patches
        flat: additionalPatches

  - title: Instance types
    keys:
      - path: workloads.instanceTypes.enableDefaults
        label: Offer the default types
        help: When off, only additional types are offered.
        type: boolean
      - path: workloads.instanceTypes.defaults
        label: Default types
        help: The chart's own shapes. Change one here; an additional type of the same name loses to it.
        type: instanceTypes
        flat: defaultInstanceTypes
      - path: workloads.instanceTypes.additional
        label: Additional types
        help: Your own pod shapes.
        type: instanceTypes
        flat: additionalInstanceTypes
      - path: workloads.instanceTypes.configMap.name
        label: ConfigMap name
        help: The ConfigMap that holds the instance types.
        since: 1.1.0
      - path: workloads.instanceTypes.validationHook.enabled
        label: Validate before installing
        help: A Helm hook sends the types to the control plane and stops the install if they are refused.
        type: boolean
        since: 1.7.0

  - title: Accelerators
    keys:
      - path: workloads.accelerator.enableDefaults
        label: Select nodes by accelerator
        help: When off, GPU pods get no accelerator selector at all, not even from additional label values.
        type: boolean
      - path: workloads.accelerator.customNodeSelectorKey
        label: Node label key
        help: Replaces nvidia.com/gpu.product, or cloud.google.com/gke-accelerator on Google Cloud.
        flat: acceleratorNodeSelector
      - {<<: *labelValues, path: workloads.accelerator.nodeSelectors.aws, label: Label values on AWS,
         flat: supportedAccelerators.aws}
      - {<<: *labelValues, path: workloads.accelerator.nodeSelectors.azure, label: Label values on Azure,
         flat: supportedAccelerators.azure}
      - {<<: *labelValues, path: workloads.accelerator.nodeSelectors.gcp, label: Label values on Google Cloud,
         flat: supportedAccelerators.gcp}
      - {<<: *labelValues, path: workloads.accelerator.nodeSelectors.generic, label: Label values elsewhere}
      - <<: *labelValues
        path: workloads.accelerator.nodeSelectors.additional
        label: Additional label values
        help: For accelerators that the provider's table lacks. Where both name one, the provider's table wins.
      - path: workloads.accelerator.tolerations.default
        label: Default tolerations
        help: Given to every pod with an accelerator. A list that you set replaces the chart's list whole.
        type: records
        columns: *toleration
        schema: "[]Toleration"
      - path: workloads.accelerator.tolerations.additional
        label: Additional tolerations
        help: Your own tolerations for every pod with an accelerator.
        type: records
        columns: *toleration
        schema: "[]Toleration"

  - title: Spot and on-demand
    keys:
      - path: workloads.marketType.enableDefaults
        label: Use the chart's market patches
        help: When off, only the additional operations steer pods to spot or on-demand nodes.
        type: boolean
      - {<<: *ownMarketList, path: workloads.marketType.additional.all, label: "Additional: all pods"}
      - {<<: *ownMarketList, path: workloads.marketType.additional.ondemand, label: "Additional: on-demand"}
      - {<<: *ownMarketList, path: workloads.marketType.additional.spot, label: "Additional: spot"}
      - {<<: *marketList, path: workloads.marketType.generic.all, label: "Every provider: all pods"}
      - {<<: *marketList, path: workloads.marketType.generic.ondemand, label: "Every provider: on-demand"}
      - {<<: *marketList, path: workloads.marketType.generic.spot, label: "Every provider: spot"}
      - {<<: *marketList, path: workloads.marketType.aws.all, label: "AWS: all pods"}
      - {<<: *marketList, path: workloads.marketType.aws.ondemand, label: "AWS: on-demand"}
      - {<<: *marketList, path: workloads.marketType.aws.spot, label: "AWS: spot"}
      - {<<: *marketList, path: workloads.marketType.azure.all, label: "Azure: all pods"}
      - {<<: *marketList, path: workloads.marketType.azure.ondemand, label: "Azure: on-demand"}
      - {<<: *marketList, path: workloads.marketType.azure.spot, label: "Azure: spot"}
      - {<<: *marketList, path: workloads.marketType.gcp.all, label: "Google Cloud: all pods"}
      - {<<: *marketList, path: workloads.marketType.gcp.ondemand, label: "Google Cloud: on-demand"}
      - {<<: *marketList, path: workloads.marketType.gcp.spot, label: "Google Cloud: spot"}
      - {<<: *marketList, path: workloads.marketType.karpenter.all, label: "Karpenter: all pods"}
      - {<<: *marketList, path: workloads.marketType.karpenter.ondemand, label: "Karpenter: on-demand"}
      - {<<: *marketList, path: workloads.marketType.karpenter.spot, label: "Karpenter: spot"}

  - title: AWS credentials
    keys:
      - path: global.aws.s3.usePathStyle
        label: Path-style S3
        help: For S3-compatible storage. It reaches Ray pods only when the provider is aws.
        type: boolean
        flat: storageS3UsePathStyle
      - path: credentialMount.aws.enabled
        label: Mount AWS credentials
        help: Mounts a Secret with access keys into the operator and Ray pods.
        type: boolean
        flat: aws.credentialSecret.enabled
      - {path: credentialMount.aws.fromSecret.name, label: Secret name, help: The Secret to mount or create.,
         flat: aws.credentialSecret.name}
      - {path: credentialMount.aws.fromSecret.operatorMountPath, label: Path in the operator,
         help: The folder that the operator reads the credentials from., flat: aws.credentialSecret.operatorMountPath}
      - {path: credentialMount.aws.fromSecret.podMountPath, label: Path in Ray pods,
         help: The folder that workloads read the credentials from., flat: aws.credentialSecret.podMountPath}
      - {path: credentialMount.aws.createSecret.create, label: Create the Secret, type: boolean,
         help: The chart makes the Secret from the keys below., flat: aws.credentialSecret.create}
      - {path: credentialMount.aws.createSecret.accessKeyId, label: Access key ID, secret: true,
         help: Required when the chart creates the Secret., flat: aws.credentialSecret.accessKeyId}
      - {path: credentialMount.aws.createSecret.secretAccessKey, label: Secret access key, secret: true,
         help: Required when the chart creates the Secret., flat: aws.credentialSecret.secretAccessKey}
      - {path: credentialMount.aws.createSecret.endpointUrl, label: Storage endpoint,
         help: The URL of S3-compatible storage., flat: aws.credentialSecret.endpointUrl}
      - {path: credentialMount.aws.createSecret.addressingStyle, label: Addressing style, choices: [path, virtual],
         help: Whether the bucket's name goes in the path or in the host name., since: 1.4.0}
      - {path: credentialMount.aws.createSecret.signatureVersion, label: Signature version, suggestions: [s3v4],
         help: For storage that needs a certain request signature., since: 1.4.1}

  - title: Google credentials
    keys:
      - {path: credentialMount.gcp.enabled, label: Mount Google credentials, type: boolean, since: 1.3.0,
         help: Mounts a Secret with a service account key into the operator and Ray pods.}
      - {path: credentialMount.gcp.fromSecret.name, label: Secret name, since: 1.3.0,
         help: The Secret to mount or create.}
      - {path: credentialMount.gcp.fromSecret.operatorMountPath, label: Path in the operator, since: 1.3.0,
         help: The folder that the operator reads key.json from.}
      - {path: credentialMount.gcp.fromSecret.podMountPath, label: Path in Ray pods, since: 1.3.0,
         help: The folder that workloads read key.json from.}
      - {path: credentialMount.gcp.createSecret.create, label: Create the Secret, type: boolean, since: 1.3.0,
         help: The chart makes the Secret from the key below.}
      - {path: credentialMount.gcp.createSecret.keyJsonB64, label: Key (base64), secret: true, since: 1.3.0,
         help: The service account's JSON key file in base64.}

  - title: Operator pod
    keys:
      - {path: operator.name, label: Name, help: The name of the operator's Deployment.}
      - {path: operator.serviceAccount.name, label: Service account, since: 1.3.0,
         help: The chart creates it. The cloud identity must trust this name.}
      - {path: operator.replicas, label: Replicas, type: number, range: [0, 1000], flat: operatorReplicas,
         help: More than one turns leader election on.}
      - {path: operator.nodeSelector, label: Node selector, type: stringMap, flat: operatorNodeSelection.nodeSelector,
         help: Labels that the operator's node must have., schema: "{}string", labels: true}
      - {path: operator.tolerations, label: Tolerations, type: records, columns: *toleration, schema: "[]Toleration",
         help: Taints that the operator pod accepts., flat: operatorNodeSelection.tolerations}
      - {path: operator.affinity, label: Affinity, type: tree, schema: Affinity, flat: operatorNodeSelection.affinity,
         help: Node and pod affinity of the operator pod.}
      - {path: operator.securityContext, label: Security context, type: tree, schema: PodSecurityContext, since: 1.6.0,
         help: The security context of the operator pod.}
      - {path: operator.labels, label: Pod labels, type: stringMap, flat: operatorLabels, schema: "{}string",
         labels: true, help: Added to the operator pod.}
      - {path: operator.annotations, label: Pod annotations, type: stringMap, flat: operatorAnnotations,
         schema: "{}string", help: Added to the operator pod.}
      - {path: operator.deployment.labels, label: Deployment labels, type: stringMap, since: 1.3.0, schema: "{}string",
         labels: true, help: Added to the Deployment object.}
      - {path: operator.deployment.annotations, label: Deployment annotations, type: stringMap, since: 1.3.0,
         schema: "{}string", help: Added to the Deployment object.}
      - {path: operator.imagePullSecrets, label: Image pull secrets, type: records, flat: operatorImagePullSecrets,
         columns: [{name: name, label: Name}], schema: "[]LocalObjectReference",
         help: Secrets for pulling the operator's own images.}

  - title: Operator container
    keys:
      - {path: operator.container.image.registry, label: Registry, help: The host that serves the image.}
      - {path: operator.container.image.image, label: Image, help: The image's name without registry and tag.}
      - {path: operator.container.image.tag, label: Tag, help: The image's tag. Each chart version names its own.}
      - {<<: *pullPolicy, path: operator.container.imagePullPolicy, label: Pull policy, flat: operatorImagePullPolicy}
      - {path: operator.container.resources, label: Resources, type: tree, schema: ResourceRequirements,
         flat: operatorResources.operator, help: Requests and limits of the container.}
      - {path: operator.container.additionalEnv, label: Environment, type: records, columns: *variable, since: 1.7.2,
         schema: "[]EnvVar", help: "More environment variables, such as proxy settings."}

  - title: Telemetry container
    keys:
      - {path: operator.vector.image.registry, label: Registry, help: The host that serves the image.}
      - {path: operator.vector.image.image, label: Image, help: The image's name without registry and tag.}
      - {path: operator.vector.image.tag, label: Tag, help: The image's tag. Each chart version names its own.}
      - {<<: *pullPolicy, path: operator.vector.imagePullPolicy, label: Pull policy, flat: vectorImagePullPolicy}
      - {path: operator.vector.resources, label: Resources, type: tree, schema: ResourceRequirements,
         flat: operatorResources.vector, help: Requests and limits of the container.}
      - {path: operator.vector.additionalEnv, label: Environment, type: records, columns: *variable, since: 1.7.2,
         schema: "[]EnvVar", help: "More environment variables, such as proxy settings."}

  - title: Operator behaviour
    keys:
      - {path: operator.config.kubernetesClient.kubeConfigPath, label: Kubeconfig path, flat: kubeConfigPath,
         help: A kubeconfig inside the container. Empty means the pod's own account.}
      - {path: operator.config.kubernetesClient.rateLimiter.qps, label: API requests per second, type: number,
         range: [1, 1000000], flat: kubernetesClientRateLimiterQPS, help: The steady limit on calls to the API server.}
      - {path: operator.config.kubernetesClient.rateLimiter.burst, label: API request burst, type: number,
         range: [1, 1000000], flat: kubernetesClientRateLimiterBurst, help: The limit for a short rush of calls.}
      - {path: operator.config.unscheduledPodReaper.reconcileInterval, label: Look for unscheduled pods every,
         type: duration, flat: unscheduledPodReaperReconcileInterval, help: A duration such as 30s or 1m.}
      - {path: operator.config.unscheduledPodReaper.terminationThreshold, label: Remove unscheduled pods after,
         type: duration, flat: unscheduledPodReaperTerminationThreshold,
         help: Allow enough time for a new GPU node to start.}
      - {path: operator.config.status.reportingEnabled, label: Report status, type: boolean,
         flat: enableStatusReporting, help: Sends the results of the operator's own checks to the control plane.}
      - path: operator.config.status.excludeComponentVerification
        label: Checks to skip
        help: The operator does not verify these when it starts.
        type: stringList
        choices: [STORAGE_BUCKET, KUBERNETES_VERSION, GATEWAY_RESOURCES, CLOUD_RESOURCES, IAM_IDENTITY,
                  KUBERNETES_PERMISSIONS, INSTANCE_TYPES]
        laterChoices: [MANAGED_NAMESPACES]
        flat: operatorExcludeComponentVerification
      - {path: operator.config.status.checkInterval, label: Check interval, type: duration, unread: true,
         help: The chart has a default for this key but never reads it.}
      - {path: operator.config.status.reportInterval, label: Report interval, type: duration, unread: true,
         help: The chart has a default for this key but never reads it.}

  - title: AKS extension
    keys:
      - {path: global.azure.extension.enabled, label: Installed as extension, type: boolean, since: 1.4.1,
         help: Uses the images below instead of the operator's and the telemetry container's.}
      - {path: global.azure.images.operator.registry, label: Operator registry, since: 1.4.1,
         help: The host that serves the image.}
      - {path: global.azure.images.operator.image, label: Operator image, since: 1.4.1,
         help: The image's name without registry and tag.}
      - {path: global.azure.images.operator.tag, label: Operator tag, since: 1.4.1,
         help: The image's tag. Each chart version names its own.}
      - {path: global.azure.images.vector.registry, label: Telemetry registry, since: 1.4.1,
         help: The host that serves the image.}
      - {path: global.azure.images.vector.image, label: Telemetry image, since: 1.4.1,
         help: The image's name without registry and tag.}
      - {path: global.azure.images.vector.tag, label: Telemetry tag, since: 1.4.1,
         help: The image's tag. Each chart version names its own.}

  # Which release after 1.8.0 brought each of these is not known.
  - title: Charts after 1.8.0
    keys:
      - {path: workloads.targetNamespace, label: Workload namespace, since: 1.8.1,
         help: Where workloads run unless their compute config says otherwise. It must be a managed namespace.}
      - {path: workloads.serviceAccount.create, label: Create the workload account, type: boolean, since: 1.8.1,
         default: false, help: Has the chart create the account in every namespace that gets workloads.}
      - {path: workloads.serviceAccount.annotations, label: Workload account annotations, type: stringMap, since: 1.8.1,
         schema: "{}string", help: "For the account that the chart creates, such as its cloud role."}
      - {path: workloads.instanceTypes.configMap.format, label: Format of the instance types, since: 1.8.1,
         choices: [yaml, json], default: yaml, help: How the ConfigMap spells them.}
      - {path: workloads.enableNodeReads, label: Pods may read their node, type: boolean, since: 1.8.1, default: true,
         help: Ray needs it to place work by topology.}
      - {path: workloads.dcgmExporter.namespace, label: GPU metrics namespace, since: 1.8.1,
         help: Where your DCGM exporter runs. Without it there are no GPU metrics.}
      - {path: workloads.dcgmExporter.serviceName, label: GPU metrics Service, since: 1.8.1,
         help: The name of the exporter's Service.}
      - {path: workloads.createPerNamespaceRoleBindings, label: Rights by namespace, type: boolean, since: 1.8.1,
         default: false, help: "Binds the operator in each managed namespace, instead of in the whole cluster."}
      - {path: workloads.discoverManagedNamespaces, label: Find namespaces by label, type: boolean, since: 1.8.1,
         default: false, help: Every namespace that the selector matches is a managed one.}
      - {path: workloads.managedNamespacesLabelSelector, label: Namespace selector, since: 1.8.1,
         default: anyscale-managed=true, help: A label selector for the managed namespaces.}
      - {path: networking.ingress.nginxCompatibleTraefik, label: Own Traefik, type: boolean, since: 1.8.1,
         default: false, help: Your own Traefik serves the Ingresses through its NGINX provider.}
      - {path: traefik.enabled, label: Install Traefik, type: boolean, since: 1.8.1, default: false,
         help: Installs the bundled Traefik in place of NGINX.}
      - {path: traefik, label: Traefik chart, type: tree, since: 1.8.1, help: Any value of the bundled Traefik chart.}

# Keys of the 0.x charts that change their shape on the way to 1.x. The others are named by `flat` above.
reshapedFlatKeys:
  - {path: operatorImage, successor: operator.container.image, help: The operator's image with registry and tag.}
  - {path: vectorImage, successor: operator.vector.image, help: The telemetry image with registry and tag.}
  - {path: workloadDefaultTolerances.all, type: tree, successor: workloads.marketType.generic.all,
     help: Taints that every pod accepts.}
  - {path: workloadDefaultTolerances.spot, type: tree, successor: workloads.marketType.generic.spot,
     help: Taints that spot pods accept.}
  - {path: workloadDefaultTolerances.gpu, type: tree, successor: workloads.accelerator.tolerations.default,
     help: Taints that pods with an accelerator accept.}
