global:
  cloudProvider: azure
  cloudDeploymentId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe
x-notes: Silenced by the project.
