global:
  cloudDeploymentId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe
  auth:
    iamIdentity: 7c1e9a42-5b3d-4f68-a0d7-2e94c6b81f35
