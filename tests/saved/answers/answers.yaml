formatVersion: 1
offline: true
provider: aws
region: eu-west-1
zones: eu-west-1a, eu-west-1b
cluster: arn:aws:eks:eu-west-1:402718365194:cluster/ml
karpenter: false
controlPlane: https://console.anyscale.com
cloud: research
resource: eks-west
namespace: ray
release: op
chartVersion: 1.7.2
makeAccess: true
bucket: larch-artifacts
identity: ray
traffic: alb
internal: false
ingressGroup: shared
folder: out
environment: prod
pools:
  - {name: cpu, size: m6i.4xlarge, count: 2}
values:
  operator: {replicas: 2}
