# Production, on AKS.
formatVersion: 1
values:
  - base.yaml
  - prod.yaml
chartVersion: 1.8.0
ignore:
  - fits-no-pool
  - rule: unknown-key
    path: x-notes
pools:
  - name: cpu16
    size: Standard_D16s_v5
    zones: [westeurope-1]
    count: 3
    minCount: 1
    maxCount: 10
    labels: {team: ml}
    taints: [team=ml:PreferNoSchedule]
target:
  kind: helm
  context: production
  namespace: ray
  release: operator
  chart: anyscale/anyscale-operator
  aksCluster: aks-west
cloudResources:
  - cloudName: larch
    resourceName: aks-west
    location: westeurope
    provider: Azure
    region: westeurope
    cloudStorageBucketName: abfss://artifacts@larchstore.dfs.core.windows.net
    cloudStorageBucketEndpoint: https://larchstore.blob.core.windows.net
    cloudStorageBucketRegion: westeurope
    anyscaleOperatorIamIdentity: d83f60b7-19ac-4e52-8b74-c5a2097e3d16
    cloudResourceId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe
    clientId: 7c1e9a42-5b3d-4f68-a0d7-2e94c6b81f35
    usedByValues: true
  - cloudName: larch
    resourceName: half-typed
    provider: EKS
set:
  - global.cloudProvider=azure
setString:
  - operator.labels.tier=1
setJson:
  - operator.replicas=2
setLiteral:
  - operator.labels.owner=ml
