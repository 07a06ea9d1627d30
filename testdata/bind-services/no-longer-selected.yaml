about: The controller's projection is undone where its binding no longer selects, or is being deleted. The root has no record, so it stays.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      labels: {db: none}
      annotations:
        projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: host}
              volumeMounts:
                - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                  mountPath: /bindings/orders
                  readOnly: true
          volumes:
            - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: orders-login}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: shop
      labels: {db: orders}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop, uid: 7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector:
          matchLabels: {db: orders}
      env:
        - {name: PGHOST, key: host}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: jobs
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-1a6e93b4-c0d8-4f75-9b32-e84d7f20a5c6: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
              volumeMounts:
                - name: servicebinding-1a6e93b4-c0d8-4f75-9b32-e84d7f20a5c6
                  mountPath: /bindings/queue
                  readOnly: true
          volumes:
            - name: servicebinding-1a6e93b4-c0d8-4f75-9b32-e84d7f20a5c6
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: queue-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-1a6e93b4-c0d8-4f75-9b32-e84d7f20a5c6: queue-login}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: queue
      namespace: shop
      uid: 1a6e93b4-c0d8-4f75-9b32-e84d7f20a5c6
      deletionTimestamp: "2026-03-01T09:00:00Z"
    spec:
      service: {apiVersion: v1, kind: Secret, name: queue-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: jobs}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        labels: {db: none}
      spec:
        template:
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: shop
        labels: {db: orders}
        annotations:
          projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: orders-login}
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
            volumes:
              - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: jobs, namespace: shop}
      spec:
        template:
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
