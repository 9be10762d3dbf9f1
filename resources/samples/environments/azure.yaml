# What the AKS clusters have in common.
global:
  cloudProvider: azure
  controlPlaneURL: https://console.azure.anyscale.com
  auth:
    audience: api://086bc555-6989-4362-ba30-fded273e432b/.default

networking:
  gateway:
    enabled: true
    name: gateway
    namespace: anyscale-operator
