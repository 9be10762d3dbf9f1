# Sample: the Anyscale operator on a cluster of your own. The ID and the token are made up.
global:
  cloudDeploymentId: cldrsrc_6vd3k9wx5hn2qt8bj4mzr7cyge
  cloudProvider: generic
  auth:
    anyscaleCliToken: aph0_made-up-7c41d9b2 # keep a real one in a file that git ignores
ingress-nginx:
  enabled: true
workloads:
  instanceTypes:
    defaults:
      # No node has a GPU.
      8CPU-32GB-1xT4: null
    additional:
      30CPU-116GB:
        resources:
          CPU: 30
          memory: 116Gi
