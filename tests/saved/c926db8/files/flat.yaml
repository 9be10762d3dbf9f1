cloudDeploymentId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe
cloudProvider: aws
region: eu-west-1
