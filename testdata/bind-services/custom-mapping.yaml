about: A mapping is found by the guessed plural. The workload's version picks the entry, missing fields are created, a path without a name ignores the container list, and all entries are stashed.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: batches.ci.example.com}
    spec:
      versions:
        - {version: "*"}
        - version: v2
          annotations: .spec.pod.annotations
          containers:
            - path: .spec.steps[*]
              name: .id
              env: .runtime.vars
              volumeMounts: .runtime['mounts']
            - {path: .spec.reporter}
          volumes: .spec.pod.disks
  - apiVersion: ci.example.com/v2
    kind: Batch
    metadata: {name: nightly, namespace: shop}
    spec:
      steps:
        - {id: load, image: "example.com/load:1"}
        - {id: lint, image: "example.com/lint:1"}
      reporter: {image: "example.com/report:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: ci.example.com/v1
        kind: Batch
        name: nightly
        containers: [load]
      env:
        - {name: PGHOST, key: host}
expect:
  exit: 0
  changed:
    - apiVersion: ci.example.com/v2
      kind: Batch
      metadata:
        name: nightly
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"},{"version":"v2","annotations":".spec.pod.annotations","containers":[{"path":".spec.steps[*]","name":".id","env":".runtime.vars","volumeMounts":".runtime[''mounts'']"},{"path":".spec.reporter","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.pod.disks"}]}'
      spec:
        steps:
          - id: load
            image: example.com/load:1
            runtime:
              mounts:
                - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                  mountPath: /bindings/orders
                  readOnly: true
              vars:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: host}
          - {id: lint, image: "example.com/lint:1"}
        reporter:
          image: example.com/report:1
          volumeMounts:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              mountPath: /bindings/orders
              readOnly: true
          env:
            - {name: SERVICE_BINDING_ROOT, value: /bindings}
            - name: PGHOST
              valueFrom:
                secretKeyRef: {name: orders-login, key: host}
        pod:
          annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
          disks:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload:
          apiVersion: ci.example.com/v1
          kind: Batch
          name: nightly
          containers: [load]
        env:
          - {name: PGHOST, key: host}
