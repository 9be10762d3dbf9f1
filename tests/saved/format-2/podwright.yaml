# Two clusters over one base file, with every key of format 2.
formatVersion: 2
values: [base.yaml]
chartVersion: 1.8.0
region: westeurope
set: [operator.replicas=2]
ignore: [fits-no-pool]
workloads: [train.yaml]
pools:
  - {name: cpu16, size: Standard_D16s_v5, count: 3}
target: {kind: helm, namespace: ray}
environments:
  prod:
    values: [prod.yaml]
    cloudResource: aks-prod
    protected: true
    setString: [operator.labels.tier=1]
    setJson: ['operator.name="op"']
    setLiteral: [operator.labels.owner=ml]
    ignore:
      - {rule: unknown-key, path: x-notes}
    target: {kind: helm, context: aks-prod, namespace: ray, release: operator}
    cloudResources:
      - cloudName: larch
        resourceName: aks-prod
        provider: Azure
        cloudResourceId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe
  burst: # on EKS
    values: [burst.yaml]
    cloudResource: eks-burst
    chartVersion: 1.7.2
    region: eu-west-1
    pools:
      - {name: spot16, size: m5.4xlarge, spot: true, count: 0, minCount: 0, maxCount: 40}
