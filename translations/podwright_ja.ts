<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Resources</name>
    <message>
        <source>Reading files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm cannot read the file. Nothing else is checked until it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A --set flag cannot be read, or reaches through a value that is not a map or a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is past one of the limits on size, nesting and aliases that keep time and memory bounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text from a web page often brings non-breaking spaces, curly quotes and long dashes. YAML takes them for part of a key or value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows PowerShell writes UTF-16 when it redirects output. Helm 3 reads such a file; Helm 4 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm 4 layers the --- documents of one file. Helm 3 reads only the first. Podwright follows Helm 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a map has a key twice, Helm keeps the last one whole and drops the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm merges maps from several files but replaces lists, so a later list drops the items of an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line of helm get values is a heading, not a key. It does no harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm reads YAML 1.1, where yes, off, 010 and 1.10 are booleans and numbers, and prints a million as 1e+06. Quotes keep text as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All keys are of the flat 0.x layout, so the file is read as chart 0.9.2 reads it. A 1.x chart would ignore every one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules are built in for charts 1.8.0 and 0.9.2. For another version the nearer of the two stands in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no schema, so Helm accepts any key and ignores those that no template reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key differs from one of the chart&apos;s only in case, dashes or underscores, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart reads a key of this name, but at another place. Usually the indentation is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path with dots works in --set. In a file it is a single key that the chart does not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key of the 0.x charts, which 1.x charts ignore. Migrating the file converts them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key of the 1.x charts, which 0.x charts ignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key came with a later chart than the chosen one, which ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key appears in the chart&apos;s defaults or in guides, but no template reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key with nothing after it is null, and null deletes a default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting counts only when another one is on, or on another provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart refuses to render without this value. An overlay can leave it to another file or to --set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty or null section deletes the chart&apos;s defaults below it, and templates that read them fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart refuses to render with this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is a list where a map belongs, text where a number belongs, or the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates take any text for true, so a quoted false switches a feature on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm installs a bundled chart unless its condition is the boolean false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key takes one of a few exact values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Durations are Go&apos;s, such as 90s, 10m or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes refuses this name, key or path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White space inside the quotes becomes part of the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value from a guide or a masked export has not been replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither Helm nor the chart expands shell variables or templates in values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity and provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart compares the provider with aws, azure, gcp and generic exactly. Anything else renders without that provider&apos;s patches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator registers as one cloud resource, whose ID starts with cldrsrc_.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator&apos;s identity is a role ARN on AWS, a service account&apos;s email on Google Cloud and a client ID on Azure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator needs a cloud identity or a CLI token to sign in to the control plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token or key has something around it, or is not encoded as the chart expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AWS region looks like us-west-2. A zone or a display name does not work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart appends paths to this URL, so it is a scheme and a host only. Clouds made in Azure have a control plane of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On AKS the operator asks Microsoft Entra for a token with this scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses go into DNS records, so they are bare host names or IP addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To route through a gateway, the operator needs its name and its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundled NGINX is installed, with a load balancer, but no traffic would reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API server refuses a new Ingress whose class annotation and class field differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes accepts the Ingress, but the AWS Load Balancer Controller would refuse the annotation or never use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where an additional instance type or accelerator has a default&apos;s name, the default&apos;s fields win and only new fields get in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning the accelerator defaults off drops every accelerator selector, the additional ones too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting one of the chart&apos;s default lists discards its items. The additional lists add to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty map is merged with the defaults like any other, and so removes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karpenter support replaces the provider&apos;s spot and on-demand patches on every cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generic market lists apply on every provider, and once more when the provider is generic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path-style S3 reaches Ray pods only from a 1.x chart with the provider aws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head pods&apos; disruption budget allows no eviction, so node upgrades wait until those clusters end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart 0.9.2 builds a type&apos;s tolerations from key, value and effect alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process tracing patch runs after the user&apos;s patches, so they cannot undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names have only letters, digits, dashes and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart passes instance types on unchecked, and the operator ignores fields that it does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every instance type needs CPU and memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amounts are Kubernetes quantities. 8Gi and 8G are valid, 8GB is not, and 8192m is about eight bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, GPU, TPU and extended resources of an instance type are whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users pick a type by its name, so the numbers in it should be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node selector names a label of another cloud, or an architecture that Kubernetes spells differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the defaults off and no additional types, the chart writes no instance types at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accelerator&apos;s name is what earns a pod its node selector and toleration. On AWS a pod without one is kept off GPU nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accelerator&apos;s name only steers the pod. The GPU or TPU count is what reserves the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks ask for accelerators by Ray&apos;s names, such as T4 or A100-80G, not by node label values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart writes a node selector only for accelerators in the provider&apos;s table or the additional one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TPU type selects its accelerator and topology, and its chips per host times its hosts equal the topology&apos;s chips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch has a kind, an optional selector and a list of operations. An operation has op, path, and value or from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch applies only to objects of exactly its kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operations are add, replace, remove, copy, move and test, and each needs a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An add or replace without a value writes null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is a JSON pointer. It starts with a slash and counts list items from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a key, a slash is written ~1 and a tilde ~0. A bare slash nests maps instead of failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selectors have the syntax of Kubernetes label selectors. One that cannot be read blocks every object of its kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selectors test the operator&apos;s annotations, exactly and before any patch has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress patches can use PrimarySvc, PrimaryWeight, CanarySvc and CanaryWeight in their values. There are no other variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An annotation that starts like JSON is not valid JSON once its variables are filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation fails on at least one of the operator&apos;s objects, which is then not created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches run in order, and an add on an existing map or list replaces it whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node selector terms are alternatives. A term beside the chart&apos;s own lets pods run on more nodes, not fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field is not in the Kubernetes schema, so the API server drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API server refuses an object in which a field has the wrong type, such as a number as an annotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object breaks one of the API server&apos;s rules, such as a mount without its volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patched pod fits no known pool, in either market. It is a warning for the chart&apos;s default types, and where an estimate decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch operations for these pods. A list that you set replaces the chart&apos;s list whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own patch operations for these pods, run after the chart&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node label value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node label value that each accelerator&apos;s pods select on this provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the node pulls the image again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud resource ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties this operator to one cloud resource. The console and the ARM deployment&apos;s output show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the identity, spot and GPU patches. The chart compares it in lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control plane URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds made in Azure use https://console.azure.anyscale.com. No slash at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the operator proves its role. Required on AWS unless a CLI token is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Cloud project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required when Google credentials are mounted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region (deprecated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tags telemetry. It does not stand in for the AWS region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role ARN on AWS, a service account&apos;s email on Google Cloud, a managed identity&apos;s client ID on Azure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyscale CLI token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signs the operator in where it has no cloud identity. Make one under API keys in the console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token audience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audience of the operator&apos;s Microsoft Entra token. Needed on AKS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure identity proxy port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port of the identity sidecar that Azure adds to workload pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload service account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ray pods run as this account. The chart does not create it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IAM mapping annotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods with this annotation keep the account that IAM mapping gave them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host name or IP address that DNS records for clusters and services point to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class of every Ingress that the operator makes, such as alb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route through a gateway that exists already, instead of making Ingresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the Gateway object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the Gateway object lives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway host name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name that the gateway&apos;s load balancer answers at. Give this or the IP address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of the gateway&apos;s load balancer. Give this or the host name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway API routes, or Istio virtual services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service authentication fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns on the operator&apos;s fallback for authenticating services behind a gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up guides list this key, but the chart never reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NGINX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installs the bundled ingress-nginx controller with the operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGINX ingress class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class that the bundled controller serves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All NGINX settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any value of the ingress-nginx chart can go here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protect head pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a disruption budget. It also blocks draining a node, and so upgrades, while a head pod runs there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pod that is pinned to a zone gets a node selector for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karpenter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select spot and on-demand nodes by Karpenter&apos;s label instead of the provider&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the Ray container SYS_PTRACE, which profilers need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage other namespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the operator its rights in the whole cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Managed namespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator copies its secrets into these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image pull secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull secrets for Ray pods. With Create, the chart makes the Secret from its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own JSON patches for pods, ingresses and other objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer the default types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, only additional types are offered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s own shapes. Change one here; an additional type of the same name loses to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own pod shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ConfigMap name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ConfigMap that holds the instance types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate before installing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Helm hook sends the types to the control plane and stops the install if they are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nodes by accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, GPU pods get no accelerator selector at all, not even from additional label values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node label key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces nvidia.com/gpu.product, or cloud.google.com/gke-accelerator on Google Cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label values on AWS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label values on Azure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label values on Google Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label values elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For accelerators that the provider&apos;s table lacks. Where both name one, the provider&apos;s table wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional label values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given to every pod with an accelerator. A list that you set replaces the chart&apos;s list whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own tolerations for every pod with an accelerator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot and on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the chart&apos;s market patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, only the additional operations steer pods to spot or on-demand nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional: all pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional: on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional: spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every provider: all pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every provider: on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every provider: spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS: all pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS: on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS: spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure: all pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure: on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure: spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Cloud: all pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Cloud: on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Cloud: spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karpenter: all pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karpenter: on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karpenter: spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path-style S3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For S3-compatible storage. It reaches Ray pods only when the provider is aws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mount AWS credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounts a Secret with access keys into the operator and Ray pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Secret to mount or create.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path in the operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that the operator reads the credentials from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path in Ray pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that workloads read the credentials from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart makes the Secret from the keys below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required when the chart creates the Secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of S3-compatible storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addressing style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the bucket&apos;s name goes in the path or in the host name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For storage that needs a certain request signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mount Google credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounts a Secret with a service account key into the operator and Ray pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that the operator reads key.json from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that workloads read key.json from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart makes the Secret from the key below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key (base64)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service account&apos;s JSON key file in base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the operator&apos;s Deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart creates it. The cloud identity must trust this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one turns leader election on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels that the operator&apos;s node must have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taints that the operator pod accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node and pod affinity of the operator pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The security context of the operator pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pod labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the operator pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pod annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the Deployment object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets for pulling the operator&apos;s own images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host that serves the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image&apos;s name without registry and tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image&apos;s tag. Each chart version names its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests and limits of the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More environment variables, such as proxy settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubeconfig path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kubeconfig inside the container. Empty means the pod&apos;s own account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API requests per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steady limit on calls to the API server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API request burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit for a short rush of calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for unscheduled pods every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A duration such as 30s or 1m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove unscheduled pods after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow enough time for a new GPU node to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends the results of the operator&apos;s own checks to the control plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks to skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator does not verify these when it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has a default for this key but never reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AKS extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed as extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses the images below instead of the operator&apos;s and the telemetry container&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator registry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry registry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator&apos;s image with registry and tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The telemetry image with registry and tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taints that every pod accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taints that spot pods accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taints that pods with an accelerator accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run pods only on nodes that have a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let pods run on nodes that have a taint. Leave the value empty to accept any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taint value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a label on pods, for cost reports or network policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put an annotation on pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotation key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a variable in the Ray container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mount an existing PersistentVolumeClaim in the Ray container. Pods on several nodes need ReadWriteMany.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mount path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sidecar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a container after Anyscale&apos;s own. What it requests comes on top of the instance type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give pods a PriorityClass that exists in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS Load Balancer Controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve all clusters and services from one Application Load Balancer. This also sets the ingress class to alb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reachable from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The VPC only (internal)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The internet (public)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split traffic during service rollouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three replicas in three zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred anti-affinity with the zone as its topology key puts each replica in another zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three replicas in three pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the pool&apos;s label as the topology key, each replica lands in another pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>300 jobs and a node fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two nodes of 110 pods hold 220, however idle their CPUs are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same with autoscaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pending pods make the autoscaler add a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three nodes are scaled to two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Deployment makes its pods again elsewhere. A bare pod is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a head pod blocks a drain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s disruption budget allows no head pod to be evicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>busy CPUs add no node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes are nearly full, but no pod is Pending, so the autoscaler does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale from zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the pool whose template fits the pod gets a node. No template fits the pod of 64 cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last worker pool is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control-plane nodes take no work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart given with --chart renders other instance types or patches than the built-in rules would.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::CheckField</name>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ClusterSession</name>
    <message>
        <source>Change the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: Helm release %1/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: AKS extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ClusterView</name>
    <message>
        <source>Zones, nodes and pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %2: %n pod(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 and %3 free.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ColdStartTab</name>
    <message>
        <source>Autoscaler tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-pull DaemonSet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm spare capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AKS artifact streaming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s to boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s for the GPU driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pulled at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a worker pool on the Pools tab first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pod waits about %1 min %2 s for a new node, %3 s of it for the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::CommandPalette</name>
    <message>
        <source>Type a command, a setting or an instance type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ComparePage</name>
    <message>
        <source>The saved files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the last file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values and projects (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to the open values. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing differs in effect. Edit the values, or choose other files, such as those of staging or production.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more. Use the filter, or save the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Document</name>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value is shared through the anchor &amp;%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this place will change; the others keep their value. To change them all, edit the anchor in the YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change only here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overridden by %1, which comes later.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ExportPage</name>
    <message>
        <source>Values file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimal values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AKS extension settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ConfigMaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files and --set values as one file for helm -f, with the first file&apos;s comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what differs from the chart&apos;s defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To append to helm install or helm upgrade in a POSIX shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To append to az k8s-extension create or update. Secrets go in the protected settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance types and patches as the operator reads them. The next Helm upgrade replaces direct changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm would refuse these values. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets are masked here. Copy and Save ask whether to include them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the secrets?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm needs them to deploy. Keep them masked to share the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Field</name>
    <message>
        <source>for example %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FindingNotes</name>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FitModel</name>
    <message>
        <source>%1 per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, if at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on-demand</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FitTab</name>
    <message>
        <source>One full node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by these pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance types on pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a worker pool on the Pools tab to see what fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cell to see why. The pods are workers, with all patches applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each node of %1 takes %n pod(s) of %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That rests on the assumptions below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FormDialog</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::InputDialogs</name>
    <message>
        <source>Import values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste one of these. Nothing is run.
• The output of helm get values
• The output of kubectl get configmap instance-types patches -o yaml
• A helm install, helm upgrade or az k8s-extension command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag (--set if empty)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from --set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What your install script passes on the command line, such as global.cloudProvider=azure. These win over every file, and are saved in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change --set values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell from the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules are built in for 1.8.0 and 0.9.2. With another version, the nearer one stands in, and keys are checked against the version you name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migrate to nested keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key has a successor, and pods keep their resources, selectors and tolerations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Exact mode: have Helm render this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder, an archive, or a reference that Helm can pull. In exact mode, instance types, patches and keys come from the chart itself, whatever its version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypeForm</name>
    <message>
        <source>CPU cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TPUs per host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TPU hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TPU topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypesPage</name>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default, changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default and additional</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n toleration(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no instance types. Add one to give workloads a pod shape to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring a default type back as the chart has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the chart&apos;s defaults. A change is written under instanceTypes.defaults, where it takes effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default types are off…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an instance type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name follows the resources until you type your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give CPU and memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a type named %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute configs and patch selectors that name the type are not changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::KeyRow</name>
    <message>
        <source>Reset: remove the key from this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The default has %n item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from the chart&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Edit %n item(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values and projects (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A values file, several to layer, or a project. You can also drop files here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From helm get values, the operator&apos;s ConfigMaps, or an install command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the chart&apos;s defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Values &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Empty Values File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from --se&amp;t…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Pro&amp;ject As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save JSON Sc&amp;hema…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save JSON Schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter This Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a &amp;Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;x Problem…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix &amp;All…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Migrate to Nested Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Podwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Podwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Podwright %1

Free software under the GNU General Public License, version 3. It comes with no warranty, and is not a product of Anyscale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>built-in rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart %1 (assumed), %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n --set flag(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Open the dropped file instead, or lay it over the open values?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a layer, its values win over those that are open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved edits here. Reloading can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a C&amp;ommand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Podwright next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German and Japanese are model-translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Podwright ended with unsaved edits to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover or discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rendered by Helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deployment is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window stays open until it has ended or stopped in good order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffModel</name>
    <message>
        <source>Click to see the cause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffView</name>
    <message>
        <source>Before and after</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::OperationDialog</name>
    <message>
        <source>Patch operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator fills in {{.%1}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value &amp;type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a path that starts with a slash, or pick one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::OperationsField</name>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PatchesPage</name>
    <message>
        <source>Patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the chart&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set patch kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set patch selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change patch operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart writes this patch because of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to setting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PathPicker</name>
    <message>
        <source>Pick a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is written, such as example.com/team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key in this map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New item at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a field. Grey ones are not in the object yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PodPicture</name>
    <message>
        <source>Needs the node label %1=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts the taint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on any node without taints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the instance type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it may run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PoolDialog</name>
    <message>
        <source>Add a node pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit node pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoscale to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DaemonSets take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1   %2 cores, %3 GiB%4 (%5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search Azure, AWS and Google sizes: m5.4x, A100, 16 cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the size suggests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As node labels spell them, such as eastus-1, eastus-2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On an existing %1 pool: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node has room for %1, %2 and %3 pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a pool of your cluster. Nothing is created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PoolListTab</name>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest instance types…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe your cluster&apos;s node pools to see which instance types will schedule. Add them by hand, or import the output of kubectl get nodes -o yaml or az aks nodepool list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On an existing %1 pool: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taint: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label: %1=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import nodes or pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes and pools (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import node pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last worker pool from the project?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the pool %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance types for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest shapes that fit, with room for DaemonSets. Each selects this pool and tolerates its taints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shape fits: the pool is too small, or the patches keep pods off it. The Fit tab says which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add suggested instance types</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PoolsPage</name>
    <message>
        <source>Pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale from zero</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PreviewPage</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause, or why not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Before” is a model of the operator&apos;s object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator is closed source. Names, images and the sidecars&apos; resources are assumed; the patches are exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch fails, so the operator would not create this object. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped steps (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All steps together</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Advanced configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a changed line to see what causes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the chart&apos;s default for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line only moved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix &amp;All…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this line, with a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere, in the project file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1   Warnings: %2   Hints: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a problem that has a certain fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix all problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es), as one step that can be undone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::RecipeDialog</name>
    <message>
        <source>Add patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for pods where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add patch: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Recovery</name>
    <message>
        <source>Unsaved edits cannot be kept for recovery after a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the unsaved edits to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are from %1. No file changes until you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::RouteDiagram</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 to %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object routes no traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any host</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ScenarioBar</name>
    <message>
        <source>advanced configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTPRoute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rollout: primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rollout: canary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canary weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canary %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Advanced…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a workload&apos;s advanced configuration over the pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a workload&apos;s advanced_instance_config: a partial Pod in JSON, comments allowed, or in YAML. It changes this preview only. Leave it empty for none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::SelectorField</name>
    <message>
        <source>Selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No selector: all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::SetupCommands</name>
    <message>
        <source>Try the Sam&amp;ple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An installation on AKS with a GPU type, two patches and node pools.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TableField</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TaskRunner</name>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TaskView</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TextField</name>
    <message>
        <source>Common values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Tr</name>
    <message>
        <source>No problems found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fix needs real files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name them with -f FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: fixed: %2 [%3]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each finding names one of these rules. [Checks](checks.md) says how to fix or silence it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| Rule | Why |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply every certain fix to the files, then check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find mistakes in the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain every rule of check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output format: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print tokens and keys instead of masking them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: podwright-cli COMMAND [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>podwright-cli COMMAND --help lists a command&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>podwright-cli --help lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See podwright-cli %1 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a values file with -f FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: Secrets are masked in this export. Add --show-secrets to deploy from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn flat 0.x values into nested 1.x values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make values from helm get values, the ConfigMaps, or a helm or az command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input cannot be edited in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: The value is shared through the anchor &amp;%1. Only the named path has changed; the other places keep their values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add PATH=VALUE after the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: %1 is not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change values in a file, keeping the rest of its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove keys from a file, keeping the rest of its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A values file; - is standard input. Later files win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set values as Helm does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set values that stay text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set values written as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set one text value, with no escapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project file. Its values files come before those of -f.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s version. 1.8.0 unless the values are flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubectl get nodes output, az aks nodepool list output, or a pools file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node pools are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --nodes FILE, or a project that has pools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertain: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pod needs --nodes FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scale needs POOL=N, with N from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--workload FILE is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Kubernetes manifests or an Anyscale compute config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export needs --pool with a pool&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pre-pull needs --image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try this Pod manifest on each node instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifests, or an Anyscale compute config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a compute config&apos;s max_nodes instead of its min_nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this node fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let every node in this zone fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a pool&apos;s node count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool to export for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image to pre-pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which instance types fit which node pools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a workload, then fail, scale or delete nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a pools file, or what one pool needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped operations: %1. --skipped says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object before patching is a model: the operator is closed source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--instance-type is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>podwright-cli render lists the types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--canary-weight needs a whole number from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list the skipped operations, with the reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance type&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on-demand (the default) or spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head (the default) or worker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone that the workload is pinned to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workload&apos;s advanced configuration: JSON, comments allowed, or YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canary&apos;s share in percent; 20 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply this JSON Patch instead of the values&apos; patches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a patched Ray pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a patched Ingress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the patched Service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the patched HTTPRoute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch any manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace to write into the ConfigMaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the chart&apos;s instance types and patches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the values as a file, flags, AKS settings or ConfigMaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a JSON Schema of the values, for editors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s version; 1.8.0 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit, check and preview values for the Anyscale operator&apos;s Helm chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values files in the order of their layers, or a project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close every bracket and quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma is probably missing before this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last comma before this bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put keys and text in straight double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for brackets that are never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aliases expand to more than the limit of %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for aliases to anchors that hold aliases themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 keys and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chart default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number with an optional suffix, such as 4, 500m or 16Gi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a quantity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote on line %1 is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the whole command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are flat values, so they are read as chart 0.9.2 reads them. 1.x charts ignore flat keys. Name the chart version, or migrate the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart %1 has no built-in rules. Those of %2 are used, and its patches may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no instance type “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These values have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-demand nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image pull secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path-style S3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure workload identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep CPU pods off GPU nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty or null, which deletes a section that the chart reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the key, or write {} after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it here, or supply it from another values file or with --set %1=….</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is null, which the chart refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a value, or remove the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as text, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start each item with a dash and a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write key: value lines below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but the chart needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends in a slash, which the chart refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart needs it to create the credentials Secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart does not install without the cloud resource&apos;s ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On AWS the chart needs it unless a CLI token is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart needs it to mount Google credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pull secret needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart needs it to create the pull secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart needs both of its images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart needs it on every provider unless a CLI token is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart needs it to mount AWS credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ray does not know the accelerator “%1” of %2, so tasks cannot ask for it by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no node label for %1 on %2, so pods of %3 can land on any GPU. Add its label value under %4, or give the type a node selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for TPUs, which only GKE has. Remove it on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GKE needs TPU pods to select both %1 and %2. Add them to the node selector of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a TPU topology. Write one such as 2x2 or 2x2x4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The topology %1 has %2 chips, but %3 has TPU %4 on each of %5 host(s). Make TPU times %6 equal %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 but names no accelerator, so its pods get neither the accelerator&apos;s node selector nor its toleration. Add accelerators to its resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the accelerator %2 but has no %3 count, so its pods get no such device. Add it to the resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 off, GPU pods get no accelerator selector at all, not even from nodeSelectors.additional. Turn it on, or give each GPU type a node selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node can have the label value “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The additional %1 loses to the default of the same name: %2. Change it under %3, or give it another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is {}, which removes nothing: maps are merged with the chart&apos;s. Set each unwanted entry to null, or turn enableDefaults off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 replaces the chart&apos;s list, and so drops %n default item(s). To add to the list, use %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 replaces the spot and on-demand patches for %2: pods then run only on nodes labelled karpenter.sh/capacity-type. Turn it off unless Karpenter makes the nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect with these settings of marketType.enableDefaults and enableKarpenterSupport. Use marketType.additional, which always applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the provider generic, the chart applies %1 twice. Use marketType.additional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches the operator but not the Ray pods, which get it only from a 1.x chart on the provider aws. Set %2 for them with a patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart %1 ignores a toleration&apos;s operator and tolerationSeconds; pods of %2 get %3. Add it with a patch instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaces the default type, but its pods still get the default&apos;s node selector and tolerations. Define the type in one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart %1 ignores %2 on this provider. Use a 1.x chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 on, a node that runs a head pod cannot be drained. Turn it off before a cluster upgrade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect while enableDefaults is off. Move these types to additional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm reads the unquoted %1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is here twice. Helm keeps only this one, and all that line %2 says is lost. Merge the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Helm replaces lists instead of joining them, so %1 here drops %n item(s) from %2. Repeat them here if they are still wanted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Helm reads the unquoted key %1 as %2. Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is UTF-16, which Helm 4 cannot read. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm 4 lays this document over the first, but Helm 3 ignores it. Join the documents, or put them in separate files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no worker pool. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fits no node pool, so its pods stay Pending. The nearest is %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or delete this default type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set, so the chart writes no identity, spot or GPU patches for any provider. Set it here, or supply it from another values file or with --set %1=….</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, which the chart does not know, so it drops the provider&apos;s identity, spot and GPU patches. Write %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, but a cloud resource&apos;s ID starts with cldrsrc_. It is neither the cloud&apos;s ID nor an ARM ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On AWS it is a role&apos;s ARN: arn:aws:iam::ACCOUNT:role/NAME, with 12 digits for the account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Google Cloud it is a service account&apos;s email: NAME@PROJECT.iam.gserviceaccount.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Azure it is the managed identity&apos;s client ID, a GUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the provider generic, the operator signs in with %1, which is not set. Set it, or pass it with --set when you deploy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither %1 nor %2 is set, so the operator may have no way to sign in. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than the token: white space, quotes or a prefix. Keep only the token itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not an AWS region such as us-west-2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be https:// and a host, with no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not Anyscale&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On AKS with Azure&apos;s control plane the operator needs %1 to sign in. Set it to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a scope and ends in /.default, as %2 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audience is that of Azure&apos;s control plane, but %1 is not set, so the operator calls another one. Set it to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is off. Turn that on too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the path with a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not base64. Encode the key file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must start with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no resources.%2. Every instance type needs CPU and memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be an instance type&apos;s name. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 belongs inside resources. Where it stands, the operator ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An instance type has no field “%1”, so the operator ignores it in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other pod settings need a patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, accelerators is %2, but it must be a list such as [T4].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, write %2 for %3, or Ray does not know of the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the operator does not know the resource “%2”. Write %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 belongs beside resources, not inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, resources has no section “%2”. Write CPU and memory directly below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too little. Give an amount above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 is %3, but it must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 cores. For thousandths of a core, write a lower-case m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not allowed as a key. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is about %2, because m means thousandths of a byte. Use %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only %2. Add a unit such as Gi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory of %1 is %2, too little for Ray and its sidecars. Check the unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm turns the unquoted %1 into “%2”, so pods of %3 select %4=%2. Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value, so pods of %2 select nodes where that label is empty. Give it one, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a node label of %2, but the provider is %3, so pods of %4 stay Pending. Use a label that your nodes have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes call this architecture %1, not %2, so pods of %3 stay Pending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 promises %2, but the type has %3. Users choose by name; %4 would be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance type %1 has nothing below it and is left out. Check the indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no instance types, so workloads have none to choose. Add one, or keep the defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came with chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart never reads %1, so it has no effect. It can be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This heading comes from helm get values. Helm ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys must match exactly, so Helm ignores %1. Write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots nest keys only in --set. In a file, %1 is one key, which Helm ignores. Write each part on a level of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a key of the 1.x charts, so chart %2 ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a key of the 0.x charts, so chart %2 ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the flat keys, or choose a 1.x chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migrate the file to nested keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm ignores %1 here. It belongs at %2; check the indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm ignores %1 here. An instance type belongs under %2; check the indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a key of chart %2. Chart %3 may have added it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no key %1, so Helm ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its spelling and indentation, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be a bare host name or IP address, without scheme, port or path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not an IP address. A name goes in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the gateway on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway is on, but %1 is not set, so routes attach to nothing. Name the Gateway object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway is on, but neither %1 nor %2 is set. Give the address of its load balancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 installs NGINX and its load balancer, but traffic goes through the gateway. Turn one of them off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but the bundled NGINX serves the class %3, so it gets no Ingress. Remove the override, or turn %4 off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator ignores “%1” here; it reads %2. Check its spelling and indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a patch. Each has a kind, such as Pod, and its operations in a list under “patch”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no kind, so it applies to nothing. Add one, such as kind: Pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator makes no objects of the kind “%1”, so the patch never applies. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“patch” is %1, not a list of operations. Start each operation with a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no operations, so it does nothing. List them under “patch”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slash in the key %1 splits the path, which then makes a map instead of the key. Write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 is a list, so “%3” cannot follow it. Use a position from 0, or - to append.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes drops %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator patches pods, not Deployments: leave out /spec/template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 is not a JSON pointer. Start it with a slash, and separate its parts with slashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, a slash inside a key must be written ~1. Write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, a tilde must be followed by 1 for a slash or 0 for a tilde.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator fills in variables only in an operation&apos;s value, not in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fills in {{%1}} here: only Ingress patches have variables. Write the value itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} is not a variable that the operator fills in. It knows .%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of %2 has no value, so it writes null. Add the value, and check its indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes needs only one of the nodeSelectorTerms to hold, and %1 has added one already. This term widens where pods run and defeats both. Use a node selector instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An add replaces all of %1, and so drops %2, which comes from %3. Add each entry by a path of its own, such as %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This patch applies to every pod, so it also overwrites %1=%2, which comes from %3. Give it a selector, or use another label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puts a container before Ray&apos;s, so later patches for container 0 change the wrong one. Append it with /spec/containers/-.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart adds SYS_PTRACE after your patches, so %1 cannot take it away. Set workloads.enableProcessTracing to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This undoes what %1 writes at %2, wherever that applies. Later patches win: reorder them, or narrow this selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch fails on %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes refuses an Ingress whose kubernetes.io/ingress.class (%1) differs from its ingressClassName (%2). Set both, as networking.ingress.classNameOverride does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still holds the placeholder %2. Put in the real value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, but Helm expands no variables in values. Put in the value, or pass it with --set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>123456789012 is the account of AWS&apos;s examples. Put in your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a non-breaking space, which YAML reads as part of the text. Replace it with an ordinary space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invisible zero-width character stands here, and becomes part of the text. Delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This long dash does not start a list item. Replace it with a hyphen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curly quotes do not quote in YAML; they become part of the text. Replace them with straight quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace pasted characters in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent with two spaces for each tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the empty key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys after it have lost their indentation: indent them below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>global.region does not stand in for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set global.aws.region to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but a selector is one line of text, such as anyscale.com/market-type in (SPOT).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML reads an unquoted ! as a tag, so this selector is empty and matches everything. Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector “%1” cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” excludes every %2. Exclude less, or remove the patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 meets all of “%2”. A comma means “and”; for “or”, list the values in one term or write two patches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>so that excludes nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>so that never matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selectors test the annotations that the operator gives a %1 before any patch. %2 is not among them, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never “%2”, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore %1 on this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 null, Helm installs the bundled NGINX. Set ingress-nginx.enabled to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set ingress-nginx.enabled to false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing after it, which is null and deletes the chart&apos;s default. Remove the key, or write null if that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works as meant, but is %2. Write %3, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the text “%2”, and any text switches it on. Write false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which switches it on whatever it says. Write true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a section, and Helm refuses true or false there. Set ingress-nginx.enabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a single value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its indentation, dashes and brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but it needs a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which is not a duration. Write a number with s, m or h, such as 10m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm reads the unquoted %1 as a number. Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm turns the unquoted %1 of %2 into %3. Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts or ends with white space. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Use one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the minus sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a type named %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: anyscaleCLIToken had no effect. It is now global.auth.anyscaleCliToken, which has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 has no successor and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no flat keys, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request %1=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the node selector %1=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the affinity term %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the toleration %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lose %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With chart %1, pods of %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The advanced configuration is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a partial Pod: a map with “metadata” or “spec”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New containers are shown last. If the operator orders them as kubectl does, patches that count containers will miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The containers ask for %1 CPU and %2 in all, more than the instance type&apos;s %3 CPU and %4. Nodes need room for the larger amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each target group needs either targetGroupARN, or serviceName with servicePort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With several target groups, each needs a weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight is a whole number from 0 to 999, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action&apos;s type must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forward needs either targetGroupARN or forwardConfig.targetGroups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its commas and braces, and that every variable has a value for this Ingress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action is never used: no backend has the service name %1 with the port name use-annotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend uses the annotation %1, which this Ingress does not have, so the load balancer answers 503.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part before the slash must be a lower-case DNS name, such as example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or digit, after an optional prefix such as example.com/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 63 lower-case letters, digits and dashes, starting and ending with a letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use printable ASCII characters other than =.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 63 lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only letters, digits, dashes and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no action “%1”: the load balancer answers 503.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action “%1” is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load balancer action “%1” (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGINX splits the traffic between the primary and the canary Ingress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the gateway “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the pods with these labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cluster&apos;s Ingress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a service&apos;s Ingress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the primary Ingress of a rollout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the canary Ingress of a rollout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the spot head pod of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head pod of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spot worker pod of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a worker pod of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingress type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rollout under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canary service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canary weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IAM mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item of “%1” has no “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it: items of this list are matched by that field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its spelling. Only add creates missing parents, and none whose key has ~1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 and has nothing below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 is a list of %n item(s), and “%2” is no position in it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 0, or end the path of an add with /- to append.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a JSON pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the path with a slash, and separate its parts with slashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its spelling, or use add, which needs no earlier value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test of %1 fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failed test blocks the object. Use a selector to patch only some objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation has no “from”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path to take the value from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole object cannot be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object has grown too large to copy from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation has no “op”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Patch has no operation “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation has no “path”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one such as /spec/nodeSelector/pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole object cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} is not a variable that the operator fills in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch has no operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another operation of this patch fails, which voids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch names no kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch is for the kind %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector needs %1, but the object has no such annotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector needs %1, but the object has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier patch fails, which blocks the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot follow a finished condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate conditions with commas, which mean “and”. There is no “or”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An annotation key is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove any comma at the start or the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in, notin, = or !=, in lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of %1 must stand in parentheses, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an annotation key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only numbers compare with &lt; and &gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a selector value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the image as soon as a node is up. It helps only where the node is there before the pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds spare nodes, which are billed. Real pods displace the placeholders, and that starts the next node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only AKS and EKS pools take node template tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags for the pool&apos;s scale set or Auto Scaling group, for scaling from zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artifact streaming is a feature of AKS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts pods before the pull ends. It needs a Premium registry, Linux on amd64, pulls by tag and no pull secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower it to %1, or use a larger size: the kubelet keeps part of every machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a pool that has enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncordon it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karpenter makes these nodes: set workloads.enableKarpenterSupport to true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a spot pool; run the workload on spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a pool of the pod&apos;s market, with that label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a toleration to the instance type, if it is meant for this pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only GPU feature discovery adds that label, and only to running nodes. Put it among the pool&apos;s labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is the right GPU, put the node&apos;s value in workloads.accelerator.nodeSelectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label the pool, or change the selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocatable is an estimate from the provider&apos;s formula: %1, %2 and a disk of 100 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DaemonSet overhead is not known, and is counted as none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node is empty; the pod&apos;s affinity and spread also depend on other pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool has no nodes and does not autoscale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From zero, the autoscaler goes by the advertised size and may start a node that the pod cannot use. The pool&apos;s tags correct that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch fails, so there is no pod. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod&apos;s anti-affinity keeps it from a pod with the same %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pod with the same %1 has an anti-affinity against this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host port %1/%2 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod&apos;s affinity needs a matching pod with the same %1, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod&apos;s topology spread over %1 does not allow it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a taint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a key and the effect NoSchedule, PreferNoSchedule or NoExecute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources are a map, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write cpu: 4 and the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Node needs metadata.name and status.allocatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the whole output of kubectl get nodes -o yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool has no field “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool&apos;s %1 cannot be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool&apos;s %1 is a whole number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least node count is above the greatest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the pool %1 is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one from the catalogue, give its capacity (cpu and memory), or import the output of kubectl get nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no platform “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use aks, eks, karpenter, gke, tmc or generic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a pool named %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control-plane nodes run the API server and etcd. They are tainted to keep workloads off, so they take no work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything can change; Karpenter replaces the nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count, range, labels, taints and mode can change. Size, max pods, spot and zones are fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count, range, labels and taints can change. Size, spot and zones are fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count, range, labels, taints, zones and size can change. Max pods and spot are fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the count can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What can change depends on the tool that made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persistent volumes are not modelled: a disk can tie the pod to one zone or node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority and preemption are not modelled: the pod may displace others, or be displaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic resource claims are not modelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the runtime class adds, such as overhead or selectors, is not modelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling gates and other schedulers are not modelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace labels are not modelled: a namespace selector sees only the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has its greatest number of pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod needs %1, and the node has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod needs %1, but only %2 is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod selects %1=%2, and the node has no such label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod selects %1=%2, but the node has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node does not meet the pod&apos;s node affinity: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod does not tolerate the taint %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node is cordoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod names the node %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 is in no pool, so the pods that name it are scheduled anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pool “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head pod %1 is lost, which ends its Ray cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A StatefulSet makes no new pod until the old one, or its failed Node, is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods leave a failed node after about 350 seconds. Disruption budgets give no protection, and nothing moves back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no zone “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowering the size of an EKS node group does not honour disruption budgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drain of %1 is blocked: the disruption budget %2 does not let the pod %3 go. The node stays, cordoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool %1 is at its greatest size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new node in %1 would not help. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drain blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1. Pending: %2. Lost: %3. Nodes added by the autoscaler: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %1 removes the last worker pool. The cluster can then run nothing: every pod stays Pending, including DNS and the operator. Add another pool first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a whole number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest needs a kind and metadata.name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compute config needs head_node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 is not modelled and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 has no spec.template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workload has more than %1 pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not allowed. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has no instance_type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one; required_resources is not modelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod has no spec.containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a Pod here, not its controller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without worker_nodes, Anyscale chooses workers as the work needs them. Only the head is placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not allowed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is required here. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give exactly one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is used twice in %2. Give each its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s name has up to 15 lower-case letters, digits and dashes, with at least one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a Service&apos;s name with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a DNS name, not an IP address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a relative path without “..”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mount names the volume “%1”, which the pod does not have. Add it at /spec/volumes/-.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DNS policy None needs dnsConfig.nameservers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hostPID and shareProcessNamespace cannot both be on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a resource. Use cpu, memory, ephemeral-storage or a name such as nvidia.com/gpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an amount of %2 that a container can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a limit equal to its request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 request of %2 is above its limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toleration without a key needs the operator Exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toleration with the operator Exists takes no value. Use Equal, or drop the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tolerationSeconds needs the effect NoExecute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator %1 takes no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator %1 takes exactly one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume has one source. Remove the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give value or valueFrom, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A privileged container cannot forbid privilege escalation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ingress needs rules or a default backend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a label value. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item is empty, as happens when a path counts past the end of a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes needs %1 here, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the quotes around %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the one item without a dash or brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a chart version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write three numbers, such as 1.8.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extension settings are untyped text, so %1 (%2) may not arrive as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm will refuse this on its own: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was on disk is unchanged. Check the permissions and free space of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 was not read. Add that file below these values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command sets no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the files that it names with -f instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ConfigMap here has instance_types.yaml or patches.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the output of kubectl get configmap instance-types patches -o yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a format that is newer than this Podwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Podwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a Node nor a node pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use kubectl get nodes -o yaml, az aks nodepool list, or a pools file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no nodes and no pools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has format %1, which is newer than this Podwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One starts with formatVersion: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>podwright-cli rules lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A --set value holds a secret, and a project file stores none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in a values file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ConfigMaps hold neither the cloud resource ID nor the operator&apos;s identity. Add them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patches ConfigMap is not here, so only instance types were imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart 1.8.0 gives these patches in another order or form. Compare the previews before you deploy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds several documents, but one is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it at the --- lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm 4 allows only a comment after ---.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside brackets, Helm ends an unquoted value at a question mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm does not know the escape \/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index after %1 is not a whole number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot is missing after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path has more levels than Helm allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write key.subkey[0]=value, with a backslash before a dot inside a key or a comma inside a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list that starts with { must end with }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a path is needed after %1, without = or a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be set, because %2 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove or replace %1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alias *%1 has no anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define &amp;%1 above it in the same document, or quote the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alias *%1 stands inside its own anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it outside the anchored value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 text: it is binary, or UTF-16 without a byte order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML does not allow this control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not valid UTF-8 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A non-breaking space stands where YAML needs an ordinary one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with a space; it often comes from a web page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curly quotes do not quote text in YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace them with straight quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backslash starts an escape that YAML does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is neither a key nor a list item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a colon and a space after the key, or indent the line if it continues a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon and a space stand where no key can start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the indentation and the colon of the line above, or quote the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the bracket, or quote text that contains brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unquoted value cannot start with this character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indentation of this line fits nothing above it, or text follows a finished value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line it up with the keys or list items it belongs to, or quote the whole value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the indentation and quotes on this line and the one above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Markdown code fence, not YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the ``` lines around the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a merge conflict marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve the conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is written in a way that cannot be changed safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Make this edit in the YAML text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a finite number, which Helm cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote it, or write a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value does not have the type that its tag names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map or a list stands where a key belongs, as it does with an unquoted {{ … }}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the whole value in quotes. Helm does not expand templates in values files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key cannot be null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the key, or quote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The merge key &lt;&lt; takes a map or a list of maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point it at an anchored map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top level is %1, but Helm needs a map of keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start each line with a key, a colon and a space, such as “global: ”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check, preview and deploy values for the Anyscale operator&apos;s Helm chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed: there is no terminal to ask at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead without asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1 to go ahead:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results go to standard output, progress and failures to standard error. Secrets are masked. Text follows the system&apos;s language; JSON and SARIF never do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done, perhaps with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors were found, or the operation failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong usage, or a file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drift found a difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the completion script for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart for Helm to render, in place of the built-in rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: Secrets are masked in this report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report needs --against FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the earlier values there, and the new ones with -f.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier values: a file for each layer, or a project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As --set, for the earlier values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s version for the earlier values, if it is another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One HTML file, or Markdown for a pull request (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what changes from other values to these, by effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig. KUBECONFIG or ~/.kube/config otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s context. The current one otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release&apos;s namespace. anyscale-operator otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release&apos;s name. anyscale-operator otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm, or aks-extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long one request to the cluster may take. 30s otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a duration such as 90s or 5m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object has been through the patches that were in force when it was made. What they add to a list shows twice here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target needs a kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to %1 lower-case letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this chart gives the instance type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the built-in rules give the instance type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart and the built-in rules differ on the instance type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this chart gives this %1 patch: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the built-in rules give this %1 patch: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart puts the patches in another order than the built-in rules do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not among the defaults of this chart, so it may be ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chart&apos;s defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm would refuse these values. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No changes: both sets of values have the same effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The values differ in effect, with %n change(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After the change, the values have %n error(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>pinned to a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on-demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on-demand head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on-demand worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spot head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spot worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not created. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All instance types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingresses, services and routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Fits, with %n pod(s) on a node.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Probably fits, with %n pod(s) on a node.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit on node pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared, because no node pools are known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits no pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other keys of this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files have changed on disk since. See the Compare page before you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Podwright keeps no copy of a secret, so at least one has to be entered again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by Podwright %1. The operator&apos;s objects before patching are a model; the patches are exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with chart %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libcurl cannot be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it; Debian&apos;s package is libcurl4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 did not answer within %n second(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Check the network, the VPN and the proxy, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the certificate authority belongs to this server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No TLS connection to %1 could be made (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is running, and the address, the VPN and the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder with a Chart.yaml, an archive, or a reference such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching the chart %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart %1 renders no ConfigMap with instance_types.yaml or patches.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Anyscale operator&apos;s chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart renders a %1 that the operator cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not Helm 3 or 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Helm 3 or 4 and put it in PATH, or name it in PODWRIGHT_HELM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of the release&apos;s manifest cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster does not accept the credentials of “%1” (401 Unauthorized).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token may have expired: sign in again, or fetch a new kubeconfig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster refuses: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its administrator for this right, or use another context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster answers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster keeps answering 429, too many requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait a minute, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster is busy; trying again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer as a Kubernetes API server does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not PEM in base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get one from your cloud, as az aks get-credentials does, or name the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig %1 is not valid YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig has no current context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kubeconfig has no context “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context “%1” names no cluster with a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context “%1” signs in through an auth-provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it to an exec plugin, as kubelogin convert-kubeconfig does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in to “%1” failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to your cloud in a terminal, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not print an ExecCredential of version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating the namespace %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TreeField</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ValuesPage</name>
    <message>
        <source>Search settings, keys and help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting matches. Try fewer words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These forms are for the nested keys of the 1.x charts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::WelcomePage</name>
    <message>
        <source>Podwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Anyscale operator&apos;s Helm values, and see the pods and ingresses that will result before you deploy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::WhatIfTab</name>
    <message>
        <source>My workload on my pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool is scaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why they do not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is a pod, coloured by its group; a circle is one that was made again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or open manifests (Pod, Deployment, StatefulSet, Job, DaemonSet, PodDisruptionBudget), or an Anyscale compute config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add pools on the Pools tab, or choose a sample above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a workload to place on these nodes, or a sample above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: no controller makes them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Workbench</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read. Until it can, the pages are read-only and show the last good state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These values are read as chart 0.9.2 reads them. The forms edit only the nested keys of 1.x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Workspace</name>
    <message>
        <source>%1 is open already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add values file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1 without saving it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder values files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and use Save As.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save values file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits are back, and are not yet saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone from the disk, or cannot be read. What it held is still open here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk and was read again. Undo brings back what was here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::YamlEditor</name>
    <message>
        <source>YAML text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret. View &gt; Show Secrets uncovers it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::YamlPane</name>
    <message>
        <source>Values files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay more values over these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forms edit the chosen file. Files to the right win.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
