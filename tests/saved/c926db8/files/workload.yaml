apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  replicas: 5
  template:
    spec:
      containers: [{name: app, resources: {requests: {cpu: 3}}}]
