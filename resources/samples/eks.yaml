# Sample: the Anyscale operator on EKS. The IDs are made up; put in your own before deploying.
global:
  cloudDeploymentId: cldrsrc_9tw4c7pk2zr6hb8nm3vxq5djfe
  cloudProvider: aws
  aws:
    region: eu-west-1
  auth:
    iamIdentity: arn:aws:iam::402718365194:role/anyscale-operator
networking:
  ingress:
    classNameOverride: alb
    address: k8s-anyscale-4f1c9b27e3-1735082946.eu-west-1.elb.amazonaws.com
workloads:
  serviceAccount:
    name: anyscale-operator
  instanceTypes:
    additional:
      14CPU-56GB-1xA10G:
        resources:
          CPU: 14
          GPU: 1
          memory: 56Gi
          accelerators: [A10G]
patches:
  # All clusters share one Application Load Balancer.
  - kind: Ingress
    patch:
      - {op: add, path: /metadata/annotations/alb.ingress.kubernetes.io~1group.name, value: anyscale}
      - {op: add, path: /metadata/annotations/alb.ingress.kubernetes.io~1scheme, value: internal}
      - {op: add, path: /metadata/annotations/alb.ingress.kubernetes.io~1target-type, value: ip}
