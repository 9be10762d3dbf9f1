global:
  cloudDeploymentId: cldrsrc_9tw4c7pk2zr6hb8nm3vxq5djfe
  cloudProvider: aws
  aws: {region: eu-west-1}
  auth: {iamIdentity: "arn:aws:iam::402718365194:role/anyscale-operator"}
workloads:
  enableKarpenterSupport: true
  instanceTypes:
    enableDefaults: false
    additional:
      small: {resources: {CPU: 2, memory: 8Gi}}
