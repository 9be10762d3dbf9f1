global:
  cloudProvider: aws
  cloudDeploymentId: cldrsrc_9tw4c7pk2zr6hb8nm3vxq5djfe
  aws:
    region: eu-west-1
