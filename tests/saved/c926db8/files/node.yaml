apiVersion: v1
kind: Node
metadata:
  name: cpu-0
  labels: {eks.amazonaws.com/nodegroup: cpu, node.kubernetes.io/instance-type: m5.xlarge}
status:
  capacity: {cpu: "4", memory: 16Gi, pods: "58"}
  allocatable: {cpu: 3920m, memory: 14Gi, pods: "58"}
