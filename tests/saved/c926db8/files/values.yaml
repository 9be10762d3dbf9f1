global:
  cloudDeploymentId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe
  cloudProvider: aws
  aws: {region: eu-west-1}
  auth: {iamIdentity: "arn:aws:iam::402718365194:role/ray"}
