networking:
  gateway: {enabled: true, name: gateway, namespace: anyscale-operator, hostname: ray.example.com, apiVersion: gateway.networking.k8s.io/v1}
