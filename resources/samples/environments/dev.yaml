global:
  cloudDeploymentId: cldrsrc_7nb3xw5qd9hm2kz8tv4rc6pyje
  auth:
    iamIdentity: 9d41e7a3-52bc-4f08-a6d1-c38f20b5e974 # the managed identity's client ID

networking:
  gateway:
    hostname: ray-dev.eastus.cloudapp.azure.com
