apiVersion: v1
kind: Pod
metadata: {name: waiting, labels: {ray-node-type: worker}, annotations: {anyscale.com/instance-type: big}}
spec:
  containers: [{name: ray, image: never-pulled, resources: {requests: {cpu: 14}}}]
