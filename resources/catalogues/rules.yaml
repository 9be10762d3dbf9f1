# Every rule id with its explanation. docs/rules.md is generated from this file.
Reading files:
  yaml-syntax: Helm cannot read the file. Nothing else is checked until it can.
  set-syntax: A --set flag cannot be read, or reaches through a value that is not a map or a list.
  input-limit: The file is past one of the limits on size, nesting and aliases that keep time and memory bounded.
  pasted-character: Text from a web page often brings non-breaking spaces, curly quotes and long dashes. YAML takes them for part of a key or value.
  utf16-file: Windows PowerShell writes UTF-16 when it redirects output. Helm 3 reads such a file; Helm 4 does not.
  other-kind: The file is Terraform's, a helmfile, a cloud resource file or a manifest that does not install the operator.
  unread-values: A Flux HelmRelease or an Argo CD Application names values that are not in the file, or that Argo CD passes over.
  chart-range: A HelmRelease or an Application lets the controller choose among chart versions.
  several-documents: Helm 4 layers the --- documents of one file. Helm 3 reads only the first. Podwright follows Helm 4.
  duplicate-key: When a map has a key twice, Helm keeps the last one whole and drops the first.
  missing-space: Inside braces, a colon without a space after it is part of the key, which then has no value.
  yaml-directive: Helm 4 cuts a file at its --- lines, and cannot read a directive that then stands alone.
  list-replaced: Helm merges maps from several files but replaces lists, so a later list drops the items of an earlier one.
  layers-conflict: Files that name different cloud resources or providers describe different installations. As layers they give one, with the last file's ID and settings from all.
  helm-heading: The first line of helm get values is a heading, not a key. It does no harm.
  yaml-scalar: Helm reads YAML 1.1, where yes, off, 010 and 1.10 are booleans and numbers, and prints a million as 1e+06. Quotes keep text as it is.
The project file:
  project-key: The project file has a key that Podwright does not read, or has a key twice. A misspelt target would send a deployment to the kubeconfig's current context.
  same-target: Two environments name one release in one cluster, so deploying either replaces the other.
Chart version:
  flat-values-assumed: All keys are of the flat 0.x layout, so the file is read as chart 0.9.2 reads it. A 1.x chart would ignore every one.
  chart-differs: The chart given with --chart renders other instance types or patches than the built-in rules would.
  chart-version-approximate: Rules are built in for chart 0.9.2 and for each release from 1.0.0 to 1.8.0. For another version the nearest stands in.
Keys:
  unknown-key: The chart has no schema, so Helm accepts any key and ignores those that no template reads.
  key-case: The key differs from one of the chart's only in case, dashes or underscores, and is ignored.
  misplaced-key: The chart reads a key of this name, but at another place. Usually the indentation is wrong.
  dotted-key: A path with dots works in --set. In a file it is a single key that the chart does not read.
  flat-key: A key of the 0.x charts, which 1.x charts ignore. Migrating the file converts them all.
  nested-key: A key of the 1.x charts, which 0.x charts ignore.
  key-too-new: The key came with a later chart than the chosen one, which ignores it.
  key-never-read: The key appears in the chart's defaults or in guides, but no template reads it.
  empty-key: A key with nothing after it is null, and null deletes a default.
  setting-unused: The setting counts only when another one is on, or on another provider.
Values:
  required-value: The chart refuses to render without this value. An overlay can leave it to another file or to --set.
  deleted-section: An empty or null section deletes the chart's defaults below it, and templates that read them fail.
  refused-value: The chart refuses to render with this value.
  wrong-type: The value is a list where a map belongs, text where a number belongs, or the like.
  quoted-boolean: Templates take any text for true, so a quoted false switches a feature on.
  nginx-installed: Helm installs a bundled chart unless its condition is the boolean false.
  bad-choice: The key takes one of a few exact values.
  bad-duration: Durations are Go's, such as 90s, 10m or 1h30m.
  bad-name: Kubernetes refuses this name, key or path.
  stray-space: White space inside the quotes becomes part of the value.
  placeholder: A value from a guide or a masked export has not been replaced.
  unexpanded-variable: Neither Helm nor the chart expands shell variables or templates in values.
Identity and provider:
  provider: The chart compares the provider with aws, azure, gcp and generic exactly. Anything else renders without that provider's patches.
  cloud-resource-id: The operator registers as one cloud resource, whose ID starts with cldrsrc_.
  identity-format: The operator's identity is a role ARN on AWS, a service account's email on Google Cloud and a client ID on Azure.
  no-credentials: The operator needs a cloud identity or a CLI token to sign in to the control plane.
  token-format: A token or key has something around it, or is not encoded as the chart expects.
  region-format: An AWS region looks like us-west-2. A zone or a display name does not work.
  control-plane-url: The chart appends paths to this URL, so it is a scheme and a host only. Clouds made in Azure have a control plane of their own.
  audience: On AKS the operator asks Microsoft Entra for a token with this scope.
Networking:
  bad-address: Addresses go into DNS records, so they are bare host names or IP addresses.
  gateway-incomplete: To route through a gateway, the operator needs its name and its address.
  nginx-unused: The bundled NGINX is installed, with a load balancer, but no traffic would reach it.
  nginx-probe: Azure's load balancer sends traffic only to nodes that answer its probe with 200.
  nginx-snippets: Anyscale Services check their token with an NGINX snippet, which only the risk level Critical admits.
  port-conflict: The containers of a pod share their ports, and Azure's identity proxy takes one in every Ray pod.
  proxy-without-exceptions: Without NO_PROXY, calls to the API server and to other pods go to the proxy, which cannot reach them.
  other-cloud: The class or annotation belongs to another cloud's ingress, gateway or load balancer controller, which this cluster is unlikely to run.
  ingress-class-conflict: The API server refuses a new Ingress whose class annotation and class field differ.
  load-balancer-annotation: Kubernetes accepts the Ingress, but the AWS Load Balancer Controller would refuse the annotation or never use it.
Chart behaviour:
  additional-loses: Where an additional instance type or accelerator has a default's name, the default's fields win and only new fields get in.
  accelerator-defaults-off: Turning the accelerator defaults off drops every accelerator selector, the additional ones too.
  default-list-replaced: Setting one of the chart's default lists discards its items. The additional lists add to them.
  empty-map-keeps-defaults: An empty map is merged with the defaults like any other, and so removes nothing.
  karpenter-replaces-provider: Karpenter support replaces the provider's spot and on-demand patches on every cloud.
  generic-applied-twice: The generic market lists apply on every provider, and once more when the provider is generic.
  path-style-operator-only: Path-style S3 reaches Ray pods only from a 1.x chart with the provider aws.
  head-budget-blocks-drain: The head pods' disruption budget allows no eviction, so node upgrades wait until those clusters end.
  flat-toleration: Chart 0.9.2 builds a type's tolerations from key, value and effect alone.
  ptrace-added-last: The process tracing patch runs after the user's patches, so they cannot undo it.
Instance types:
  instance-type-name: Names have only letters, digits, dashes and underscores.
  instance-type-key: The chart passes instance types on unchecked, and the operator ignores fields that it does not know.
  instance-type-incomplete: Every instance type needs CPU and memory.
  bad-quantity: Amounts are Kubernetes quantities. 8Gi and 8G are valid, 8GB is not, and 8192m is about eight bytes.
  fractional-amount: CPU, GPU, TPU and extended resources of an instance type are whole numbers.
  name-contradicts-resources: Users pick a type by its name, so the numbers in it should be true.
  impossible-node-label: A node selector names a label of another cloud, or an architecture that Kubernetes spells differently.
  no-instance-types: With the defaults off and no additional types, the chart writes no instance types at all.
  device-without-accelerator: The accelerator's name is what earns a pod its node selector and toleration. On AWS a pod without one is kept off GPU nodes.
  accelerator-without-device: An accelerator's name only steers the pod. The GPU or TPU count is what reserves the device.
  unknown-accelerator: Tasks ask for accelerators by Ray's names, such as T4 or A100-80G, not by node label values.
  accelerator-unmapped: The chart writes a node selector only for accelerators in the provider's table or the additional one.
  tpu-topology: A TPU type selects its accelerator and topology, and its chips per host times its hosts equal the topology's chips.
Patches:
  patch-form: A patch has a kind, an optional selector and a list of operations. An operation has op, path, and value or from.
  patch-kind: A patch applies only to objects of exactly its kind.
  patch-operation: The operations are add, replace, remove, copy, move and test, and each needs a path.
  patch-no-value: An add or replace without a value writes null.
  patch-pointer: A path is a JSON pointer. It starts with a slash and counts list items from 0.
  patch-escaping: Inside a key, a slash is written ~1 and a tilde ~0. A bare slash nests maps instead of failing.
  selector-syntax: Selectors have the syntax of Kubernetes label selectors. One that cannot be read blocks every object of its kind.
  selector-never-matches: Selectors test the operator's annotations, exactly and before any patch has run.
  template-variable: Ingress patches can use PrimarySvc, PrimaryWeight, CanarySvc and CanaryWeight in their values. There are no other variables.
  embedded-json: An annotation that starts like JSON is not valid JSON once its variables are filled in.
  patch-fails: An operation fails on at least one of the operator's objects, which is then not created.
  patch-undoes-patch: Patches run in order, and an add on an existing map or list replaces it whole.
  affinity-terms-ored: Node selector terms are alternatives. A term beside the chart's own lets pods run on more nodes, not fewer.
  unknown-field: The field is not in the Kubernetes schema, so the API server drops it.
  field-type: The API server refuses an object in which a field has the wrong type, such as a number as an annotation.
  invalid-object: The object breaks one of the API server's rules, such as a mount without its volume.
Node pools:
  fit-unknown: The patched pod fits no known node, but a provisioner may make one. Its NodePool is not known, or allows sizes that the catalogue lacks.
  fits-no-pool: The patched pod fits no known pool, in either market. It is a warning for the chart's default types, and where an estimate decides.
  nothing-fits: One setting or patch keeps the pods of every instance type off every pool.
  operator-fits-no-pool: The operator's pod and hook get none of the Ray pods' patches. Only the keys below operator place them.
  x86-on-arm: EKS and AKS do not taint Arm nodes, so a pod with x86 images can land on one and fail to start.
  compute-class-spot: GKE refuses a pod that selects both Spot and a compute class that creates pools, and the chart makes spot pods select Spot.
  karpenter-capacity-label: Without Karpenter support, pods select the market label of EKS node groups, which Karpenter's nodes lack.
  karpenter-consolidation: The chart protects pods from the cluster autoscaler only, so a NodePool that consolidates may evict them.
  karpenter-gpu-label: Karpenter makes no node for a label that is neither well known nor defined by the NodePool, such as the GPU product.
Workloads:
  workload-file: The file cannot be opened, or is not one job, service, workspace or compute config.
  workload-as-values: A job or a compute config was given where values belong. The chart reads none of its keys.
  workload-key: Anyscale's SDK refuses a key that it does not know. The keys are those of SDK 0.26.101.
  workload-value: The SDK checks the type of each value, and converts none.
  workload-conflict: The SDK refuses these values together, such as min_nodes above max_nodes.
  workload-type: A group can only use an instance type of the cloud resource that it runs on.
  workload-resource: The cloud resource is no environment of the project, or this kind of workload cannot use it.
  workload-zones: A zone is only an annotation on the pod, until a patch makes a node selector of it.
  workload-pending: The pools have no room for the smallest cluster, or for any node of one group.
  workload-timeout: With typical start times, a timeout ends the wait before the nodes are there.
  workload-unknown: Anyscale or a queue decides this, so Podwright cannot tell.
  workload-stops: The workload ran before the change, and does not after it.
Cloud resources:
  resource-file: The file is neither the parameters file of the cloud resource template, nor a file for the anyscale program.
  resource-parameter: Azure and the anyscale program refuse a key that they do not know, or whose value has another form.
  resource-required: The template has no default for this parameter, or the provider needs it.
  resource-name: A resource's name has letters, digits, dashes and underscores. The cloud's is the last segment of its ARM ID.
  resource-provider: The provider is exactly Azure, AWS, GCP or Generic, unlike the chart's lower-case names.
  resource-location: The location is the Azure region that keeps the record, whichever cloud runs the cluster.
  resource-region: Regions are lower-case, and must be the provider's. With Generic, any label will do.
  resource-bucket: The bucket is a URI with the provider's scheme and no path.
  resource-bucket-region: The property is optional, but the template's parameter has no default, and an empty one is refused.
  resource-endpoint: The endpoint is a scheme and a host. Azure needs the storage account's blob endpoint, without the final slash that it prints.
  resource-identity: The resource records a principal ID on Azure, a role ARN on AWS and a service account's email on Google Cloud.
  resource-mismatch: The operator registers only if its ID, provider and identity are the resource's. On Azure it takes the identity's client ID, not the principal ID.
