global:
  cloudDeploymentId: ""
  cloudProvider: ""
  controlPlaneURL: https://127.0.0.1:1
  auth: {anyscaleCliToken: "", iamIdentity: "", audience: ""}
  aws: {region: ""}
networking:
  ingress: {address: "", classNameOverride: ""}
  gateway: {enabled: false}
ingress-nginx:
  enabled: true
workloads:
  serviceAccount: {name: ""}
  instanceTypes:
    defaults:
      2CPU-8GB:
        resources: {CPU: 2, memory: 8Gi}
    additional: {}
patches: []

# Keys that no built-in catalogue has.
trial:
  note: ""
  replicas: 0
  # Adds a hook that never ends, because the test cluster runs no pods.
  hangs: false
