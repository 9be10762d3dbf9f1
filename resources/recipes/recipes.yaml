# Patch recipes. ${name} stands for an answer, escaped when it is in a `path`. A list item with `when` or
# `unless` is kept or dropped by that answer. docs/contributing.md explains the rest.
- id: node-selector
  title: Node selector
  help: Run pods only on nodes that have a label.
  targetsPods: true
  questions:
    - {name: key, label: Label key, rule: labelKey, example: example.com/pool}
    - {name: value, label: Label value, rule: labelValue, example: ray}
  patches:
    - kind: Pod
      patch:
        - {op: add, path: "/spec/nodeSelector/${key}", value: "${value}"}

- id: toleration
  title: Toleration
  help: Let pods run on nodes that have a taint. Leave the value empty to accept any.
  targetsPods: true
  questions:
    - {name: key, label: Taint key, rule: labelKey, example: dedicated}
    - {name: value, label: Taint value, rule: labelValue, optional: true}
    - {name: effect, label: Effect, choices: [NoSchedule, PreferNoSchedule, NoExecute]}
  patches:
    - kind: Pod
      patch:
        - when: value
          op: add
          path: /spec/tolerations/-
          value: {key: "${key}", operator: Equal, value: "${value}", effect: "${effect}"}
        - unless: value
          op: add
          path: /spec/tolerations/-
          value: {key: "${key}", operator: Exists, effect: "${effect}"}

- id: label
  title: Label
  help: Put a label on pods, for cost reports or network policies.
  targetsPods: true
  questions:
    - {name: key, label: Label key, rule: labelKey, example: example.com/team}
    - {name: value, label: Value, rule: labelValue, optional: true}
  patches:
    - kind: Pod
      patch:
        - {op: add, path: "/metadata/labels/${key}", value: "${value}"}

- id: annotation
  title: Annotation
  help: Put an annotation on pods.
  targetsPods: true
  questions:
    - {name: key, label: Annotation key, rule: labelKey, example: karpenter.sh/do-not-disrupt}
    - {name: value, label: Value, optional: true}
  patches:
    - kind: Pod
      patch:
        - {op: add, path: "/metadata/annotations/${key}", value: "${value}"}

- id: environment-variable
  title: Environment variable
  help: Set a variable in the Ray container.
  targetsPods: true
  questions:
    - {name: name, label: Name, rule: variableName, example: HF_HOME}
    - {name: value, label: Value, optional: true}
  patches:
    - kind: Pod
      patch:
        - {op: add, path: /spec/containers/0/env/-, value: {name: "${name}", value: "${value}"}}

- id: volume-claim
  title: Volume claim
  help: Mount an existing PersistentVolumeClaim in the Ray container. Pods on several nodes need ReadWriteMany.
  targetsPods: true
  questions:
    - {name: claim, label: Claim name, rule: dnsLabel, example: shared-data}
    - {name: folder, label: Mount path, rule: absolutePath, example: /mnt/shared}
    - {name: readOnly, label: Read only, flag: false}
  patches:
    - kind: Pod
      patch:
        - op: add
          path: /spec/volumes/-
          value: {name: "${claim}", persistentVolumeClaim: {claimName: "${claim}"}}
        - op: add
          path: /spec/containers/0/volumeMounts/-
          value: {name: "${claim}", mountPath: "${folder}", readOnly: "${readOnly}"}

- id: sidecar
  title: Sidecar
  help: Add a container after Anyscale's own. What it requests comes on top of the instance type.
  targetsPods: true
  questions:
    - {name: name, label: Container name, rule: dnsLabel, example: log-shipper}
    - {name: image, label: Image, example: "registry.example.com/shipper:1.4"}
    - {name: cpu, label: CPU request, rule: quantity, default: 100m}
    - {name: memory, label: Memory, rule: quantity, default: 128Mi}
  patches:
    - kind: Pod
      patch:
        - op: add
          path: /spec/containers/-
          value:
            name: ${name}
            image: ${image}
            resources:
              requests: {cpu: "${cpu}", memory: "${memory}"}
              limits: {memory: "${memory}"}

- id: priority-class
  title: Priority class
  help: Give pods a PriorityClass that exists in the cluster.
  targetsPods: true
  questions:
    - {name: name, label: Class name, rule: dnsName, example: ray-high}
  patches:
    - kind: Pod
      patch:
        - {op: add, path: /spec/priorityClassName, value: "${name}"}

- id: aws-load-balancer
  title: AWS Load Balancer Controller
  help: Serve all clusters and services from one Application Load Balancer. This also sets the ingress class to alb.
  questions:
    - {name: group, label: Group name, rule: albGroup, default: anyscale}
    - {name: scheme, label: Reachable from, choices: [internal, internet-facing],
       choiceLabels: [The VPC only (internal), The internet (public)]}
    - {name: rollouts, label: Split traffic during service rollouts, flag: true}
  values:
    networking.ingress.classNameOverride: alb
  patches:
    - kind: Ingress
      patch:
        - {op: add, path: /metadata/annotations/alb.ingress.kubernetes.io~1group.name, value: "${group}"}
        - {op: add, path: /metadata/annotations/alb.ingress.kubernetes.io~1scheme, value: "${scheme}"}
        - {op: add, path: /metadata/annotations/alb.ingress.kubernetes.io~1target-type, value: ip}
    - when: rollouts
      kind: Ingress
      selector: anyscale.com/ingress-type=primary, anyscale.com/canary-exists=true
      patch:
        - op: add
          path: /metadata/annotations/alb.ingress.kubernetes.io~1actions.rollout
          value: |
            {"type": "forward", "forwardConfig": {"targetGroups": [
              {"weight": {{.PrimaryWeight}}, "serviceName": "{{.PrimarySvc}}", "servicePort": 8000},
              {"weight": {{.CanaryWeight}}, "serviceName": "{{.CanarySvc}}", "servicePort": 8000}
            ]}}
        - op: replace
          path: /spec/rules/0/http/paths/0/backend
          value:
            service: {name: rollout, port: {name: use-annotation}}
    # The primary's action carries both weights, so the canary's own rule must not compete with it.
    - when: rollouts
      kind: Ingress
      selector: anyscale.com/ingress-type=canary
      patch:
        - {op: add, path: /spec/rules/0/host, value: canary.invalid}
