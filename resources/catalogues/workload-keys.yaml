# The keys of Anyscale's jobs, services, workspaces and compute configs, as of SDK 0.26.101.
# A section takes the keys of those in `with`. An `open` one allows keys that it does not list.
# Types: text (the default), flag, count, number, duration, quantity, texts, list, map, textMap, amounts, any.
# `section` names what a map holds, or each item of a list.
common:
  keys:
    name: {}
    image_uri: {help: The container image. Without one Anyscale uses its own Ray image.}
    containerfile: {}
    compute_config: {type: any}
    requirements: {type: any}
    env_vars: {type: textMap}
    cloud: {}
    project: {}
    registry_login_secret: {}
    ray_version: {}
    tags: {type: textMap}
code:
  keys:
    working_dir: {}
    excludes: {type: texts}
    py_modules: {type: texts}
    py_executable: {}
    connections: {type: list}
job:
  with: [common, code]
  keys:
    entrypoint: {help: The command that the job runs.}
    max_retries: {type: count}
    timeout_s: {type: count}
    job_queue_config: {type: map, section: queue}
queue:
  keys:
    priority: {type: count}
    target_job_queue_name: {}
    job_queue_spec: {type: map, section: queueSpec}
queueSpec:
  keys:
    name: {}
    idle_timeout_s: {type: count}
    execution_mode: {}
    compute_config: {}
    max_concurrency: {type: count}
    auto_termination_threshold_job_count: {type: count}
service:
  with: [common, code]
  keys:
    applications: {type: list}
    version_name: {}
    query_auth_token_enabled: {type: flag}
    http_options: {type: map}
    grpc_options: {type: map}
    logging_config: {type: map}
    tracing_config: {type: map}
    ray_gcs_external_storage_config: {type: map, section: externalStorage}
externalStorage:
  keys:
    enabled: {type: flag}
    address: {}
    certificate_path: {}
workspace:
  with: [common]
  keys:
    idle_termination_minutes: {type: number}
fallback:
  keys:
    cloud: {}
    flags: {type: map, section: flags}
    configs: {type: list, section: config}
config:
  keys:
    cloud: {}
    cloud_resource: {help: Where the cluster runs. Without one it is the cloud's primary resource.}
    head_node: {type: map, section: head}
    worker_nodes: {type: list, section: worker}
    auto_select_worker_config: {type: flag}
    min_resources: {type: amounts}
    max_resources: {type: amounts}
    zones: {type: texts, help: The zones to try in order. All workers share one.}
    enable_cross_zone_scaling: {type: flag, help: Workers that find no room in one zone may use the next.}
    advanced_instance_config: {type: map}
    flags: {type: map, section: flags}
head:
  keys:
    instance_type: {}
    required_resources: {type: map, section: shape}
    required_labels: {type: textMap}
    resources: {type: amounts}
    labels: {type: textMap}
    advanced_instance_config: {type: map}
    flags: {type: map, section: flags}
    cloud_deployment: {type: map, section: deployment}
worker:
  with: [head]
  keys:
    name: {}
    min_nodes: {type: count, help: The workload starts only once it has this many.}
    max_nodes: {type: count}
    market_type: {choices: [ON_DEMAND, SPOT, PREFER_SPOT]}
deployment:
  keys: {provider: {}, region: {}, machine_pool: {}, id: {}}
shape:
  keys:
    CPU: {type: count}
    cpu: {type: count}
    GPU: {type: count}
    gpu: {type: count}
    TPU: {type: count}
    tpu: {type: count}
    memory: {type: quantity}
    Memory: {type: quantity}
    tpu_hosts: {type: count}
    anyscale_tpu_hosts: {type: count}
    accelerator: {}
    cpu_architecture: {choices: [x86_64, arm64]}
flags:
  open: true
  keys:
    cloud_resource_strategy: {choices: [availability, input_order]}
    cloud_resource_starting_timeout: {type: duration, help: How long the job waits for one cloud resource before it tries the next.}
    workload_starting_timeout: {type: duration}
    workload_recovering_timeout: {type: duration}
    zone_starting_timeout: {type: duration}
    replacement_threshold: {type: duration}
    idle_termination_seconds: {type: any}
    instance_selection_strategy: {choices: [force_smallest_fit, relaxed]}
    instance_ranking_strategy: {type: list}
    min_resources: {type: amounts}
    max_resources: {type: amounts}
