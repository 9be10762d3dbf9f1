workloads:
  serviceAccount:
    name: ray
