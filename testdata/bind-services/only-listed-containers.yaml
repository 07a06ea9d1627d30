about: Only the listed containers are bound; an unknown name is ignored, and a list that binds nothing is a warning.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          initContainers:
            - {name: migrate, image: "example.com/migrate:1"}
            - {name: warm, image: "example.com/warm:1"}
          containers:
            - {name: app, image: "example.com/app:1"}
            - {name: metrics, image: "example.com/metrics:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        name: web
        containers: [migrate, app, debug]
      env:
        - {name: PGHOST, key: host}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: jobs, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: queue, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: queue-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        name: jobs
        containers: [wroker]
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
          spec:
            initContainers:
              - name: migrate
                image: example.com/migrate:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
              - {name: warm, image: "example.com/warm:1"}
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
              - {name: metrics, image: "example.com/metrics:1"}
            volumes:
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
          apiVersion: apps/v1
          kind: Deployment
          name: web
          containers: [migrate, app, debug]
        env:
          - {name: PGHOST, key: host}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: jobs
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-b9410fa2-6b98-5261-a7f8-3c8928b130a3: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-b9410fa2-6b98-5261-a7f8-3c8928b130a3: queue-login}
          spec:
            containers:
              - {name: app, image: "example.com/app:1"}
            volumes:
              - name: servicebinding-b9410fa2-6b98-5261-a7f8-3c8928b130a3
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: queue-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: queue
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: queue-login}
        workload:
          apiVersion: apps/v1
          kind: Deployment
          name: jobs
          containers: [wroker]
  results:
    - severity: warning
      code: no-container-bound
      resource: ServiceBinding/queue
      mentions: [jobs, wroker]
