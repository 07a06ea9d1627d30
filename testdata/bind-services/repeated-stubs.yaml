about: Repeated stubs of a service or a workload count once if they agree.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata:
      name: db
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
    status:
      binding: {name: db-app}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata:
      name: db
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
    status:
      binding: {name: db-app}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: old
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: old
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: db.example.com/v1, kind: Postgres, name: db}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: ledger, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: ledger-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: old}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                volumeMounts:
                  - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: db-app}
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: db-app}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: 'true'}
      spec:
        service: {apiVersion: db.example.com/v1, kind: Postgres, name: db}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
