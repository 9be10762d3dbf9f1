# The 1.x releases of the chart, oldest first. docs/contributing.md explains the fields.
# The keys that a release begins to read are marked `since` in catalogues/values-keys.yaml.
- {version: 1.0.0, tag: ci-fe4d6d5d24deb02caa5ea9b60c8e837ac1ca9e05}
- version: 1.0.1
  tag: ci-fa65a506820a54d547e64f0ea9205b6b0f4f2d3b
  earlierDefaults:
    ingress-nginx:
      controller: {ingressClass: null, ingressClassResource: {default: null, controllerValue: null}}
- {version: 1.1.0, tag: ci-b6257d6a53cbb31a9333768cf9aab4f84f7efd7a}
- version: 1.2.0
  tag: ci-a7c4ba68aa442b017a873acc21795ff5fb66e8ef
  changes:
    - {title: Service account, help: The operator's pod no longer takes its account's name from operator.name.}
- {version: 1.2.1, tag: ci-e7166fb3a00b8e33c4075bced616f8d60e876fc9}
- version: 1.3.0
  tag: ci-e7166fb3a00b8e33c4075bced616f8d60e876fc9
  traits: [credentialsInEveryContainer, affinityBesideNodeSelector]
  earlierDefaults:
    workloads: {accelerator: {nodeSelectors: {gcp: {RTX-PRO-6000: null}}}}
  changes:
    - title: Placement
      when: [operator.nodeSelector, operator.affinity]
      help: The operator's pod gets the affinity as well as the node selector. Before, the selector put it out of force.
    - title: Identity
      when: [global.auth.iamIdentity]
      help: The operator's pod carries the identity as an annotation, so a new identity restarts it.
- {version: 1.3.1, tag: ci-88f9457a271596eba81a8681ce0bb9ff3e92a346}
- {version: 1.3.2, tag: ci-a11604f8f31c73de3b97a6d06c29809fc9468f9d}
- version: 1.4.0
  tag: ci-ee2fead8e0452b9babdc667d8ffbbf05a64701d9
  changes:
    - {title: Rights, help: "Where Kueue is installed, the operator may manage its Workloads."}
- version: 1.4.1
  tag: ci-d40a7177ebdade9b4b6c76f54b08c05c8c21d07d
  extensionTag: ci-40880d628f4235cb3db1909b001998ec42b6104a
- version: 1.4.2
  tag: ci-82eed98ca80afce27f5ca137d330c03fe5ea3ca7
  earlierDefaults:
    global:
      azure:
        images:
          operator: {registry: anyscaleoperator-hjaffuace4hxema9.azurecr.io/anyscale}
          vector: {registry: anyscaleoperator-hjaffuace4hxema9.azurecr.io/anyscale}
- version: 1.5.0
  tag: ci-1c50ff468e55cdf634c7153455d6c0f02550c952
  changes:
    - title: Rights
      when: [networking.gateway.enabled]
      help: With the Gateway API, the operator may manage ReferenceGrants.
- version: 1.5.1
  tag: ci-268c63e5e7283355876c20a6a4bfad93fa4e736a
  traits: [pathStyleInPods]
  earlierDefaults:
    workloads: {accelerator: {nodeSelectors: {aws: {H100: NVIDIA-H100-PCIe-80GB}}}}
- {version: 1.6.0, tag: ci-5359115947981c7c16f18823af86ba6ec6e2e580}
- version: 1.7.0
  tag: ci-2c43cde542a2c6e856c6e49bc99812d7d2f78e17
  changes:
    - title: Readiness
      help: The operator's pod gets a readiness probe on port 8081, so a deploy that waits now waits for it.
- {version: 1.7.1, tag: ci-a079880ab66977d1b954cad5cd8ecadf4bba4ea8}
- {version: 1.7.2, tag: ci-00e6d0075d63c550082ad6856abddf8adb96e7bd}
- version: 1.8.0
  tag: ci-52a05abd5073d2f973e41f23cf5a4076ea033579
  changes:
    - title: Secrets
      when: [workloads.managedNamespaces]
      help: The credential Secrets that the chart creates are marked to be copied to the managed namespaces.
