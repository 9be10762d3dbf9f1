formatVersion: 2
values: [values.yaml]
pools:
  - name: general
    provisioner:
      apiVersion: karpenter.sh/v1
      kind: NodePool
      metadata: {name: general}
      spec:
        disruption: {consolidationPolicy: WhenEmpty}
        template:
          spec:
            nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
            requirements:
              - {key: karpenter.k8s.aws/instance-family, operator: In, values: [m5]}
    nodeClass: {kind: EC2NodeClass, spec: {kubelet: {maxPods: 50}}}
prices:
  region: us-east-1
  own:
    - {region: us-east-1, size: m5.xlarge, usd_hour: 0.15, usd_hour_spot: 0.06}
