- id: zones
  title: three replicas in three zones
  lesson: Preferred anti-affinity with the zone as its topology key puts each replica in another zone.
  pools:
    - {name: large, size: Standard_D16s_v5, count: 3, zones: [eastus-1]}
    - {name: small, size: Standard_D4s_v5, count: 2, zones: [eastus-2, eastus-3]}
  workload:
    - kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 3
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: &small [{name: app, resources: {requests: {cpu: 500m, memory: 512Mi}}}]
            affinity:
              podAntiAffinity:
                preferredDuringSchedulingIgnoredDuringExecution:
                  - weight: 100
                    podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}

- id: pools
  title: three replicas in three pools
  lesson: With the pool's label as the topology key, each replica lands in another pool.
  pools:
    - {name: red, platform: tmc, capacity: {cpu: 16, memory: 64Gi}, count: 3}
    - {name: green, platform: tmc, capacity: {cpu: 4, memory: 16Gi}, count: 1}
    - {name: blue, platform: tmc, capacity: {cpu: 4, memory: 16Gi}, count: 1}
  workload:
    - kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 3
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: *small
            affinity:
              podAntiAffinity:
                preferredDuringSchedulingIgnoredDuringExecution:
                  - weight: 100
                    podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: tmc.cloud.vmware.com/nodepool}

- id: pod-limit
  title: 300 jobs and a node fails
  lesson: Two nodes of 110 pods hold 220, however idle their CPUs are.
  pools:
    - {name: jobs, size: Standard_D8s_v5, count: 3, maxPods: 110}
  workload: &jobs
    - kind: Job
      metadata: {name: job}
      spec: {parallelism: 300, template: {spec: {containers: [{name: app}]}}}
  failNodes: [jobs-2]

- id: pod-limit-autoscaled
  title: the same with autoscaling
  lesson: The Pending pods make the autoscaler add a node.
  pools:
    - {name: jobs, size: Standard_D8s_v5, count: 3, maxPods: 110, minCount: 3, maxCount: 5}
  workload: *jobs
  failNodes: [jobs-2]

- id: scale-down
  title: three nodes are scaled to two
  lesson: A Deployment makes its pods again elsewhere. A bare pod is gone.
  pools: &three
    - {name: work, size: Standard_D8s_v5, count: 3}
  workload:
    - &web {kind: Deployment, metadata: {name: web}, spec: {replicas: 6, template: {spec: {containers: *small}}}}
    - {kind: Pod, metadata: {name: bare-a}, spec: {containers: *small}}
    - {kind: Pod, metadata: {name: bare-b}, spec: {containers: *small}}
    - {kind: Pod, metadata: {name: bare-c}, spec: {containers: *small}}
  scale: {work: 2}

- id: head-budget
  title: a head pod blocks a drain
  lesson: The chart's disruption budget allows no head pod to be evicted.
  pools: *three
  workload:
    - head_node: {instance_type: 4CPU-16GB}
      worker_nodes: [{name: worker, instance_type: 4CPU-16GB, min_nodes: 2}]
  scale: {work: 0}

- id: busy
  title: busy CPUs add no node
  lesson: The nodes are nearly full, but no pod is Pending, so the autoscaler does nothing.
  pools:
    - {name: work, size: Standard_D4s_v5, count: 2, minCount: 1, maxCount: 10}
  workload:
    - kind: Deployment
      metadata: {name: busy}
      spec: {replicas: 2, template: {spec: {containers: [{name: app, resources: {requests: {cpu: 3800m}}}]}}}

- id: from-zero
  title: scale from zero
  lesson: Only the pool whose template fits the pod gets a node. No template fits the pod of 64 cores.
  pools:
    - {name: cpu, size: Standard_D8s_v5, count: 1, minCount: 1, maxCount: 5}
    - {name: gpu, size: Standard_NC8as_T4_v3, count: 0, minCount: 0, maxCount: 3}
  workload:
    - {kind: Pod, metadata: {name: train}, spec: {containers: [{name: app, resources: {limits: {nvidia.com/gpu: 1}}}]}}
    - {kind: Pod, metadata: {name: huge}, spec: {containers: [{name: app, resources: {requests: {cpu: 64}}}]}}

- id: last-pool
  title: the last worker pool is deleted
  lesson: Control-plane nodes take no work.
  pools:
    - {name: control-plane, platform: tmc, capacity: {cpu: 4, memory: 16Gi}, count: 1, controlPlane: true}
    - {name: work, platform: tmc, capacity: {cpu: 8, memory: 32Gi}, count: 2}
  workload: [*web]
  deletePools: [work]
