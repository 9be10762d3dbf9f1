operator:
  replica: 2
workloads:
  instanceTypes:
    additional:
      odd: {resources: {CPU: 1, memory: 8GB}}
