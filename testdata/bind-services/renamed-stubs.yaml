about: A stub is found by the name that it had before kustomize renamed it. A binding that the user made local-config follows its workload to a new namespace.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: dev-web
      namespace: shop
      annotations: {internal.config.kubernetes.io/previousKinds: Deployment, internal.config.kubernetes.io/previousNames: web, internal.config.kubernetes.io/previousNamespaces: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata:
      name: dev-db
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: Postgres, internal.config.kubernetes.io/previousNames: db, internal.config.kubernetes.io/previousNamespaces: shop}
    status:
      binding: {name: db-app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: db.example.com/v1, kind: Postgres, name: db}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: prod
      annotations: {internal.config.kubernetes.io/previousKinds: Deployment, internal.config.kubernetes.io/previousNames: api, internal.config.kubernetes.io/previousNamespaces: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: cache
      namespace: prod
      annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: ServiceBinding, internal.config.kubernetes.io/previousNames: cache, internal.config.kubernetes.io/previousNamespaces: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: api}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: dev-web
        namespace: shop
        annotations: {internal.config.kubernetes.io/previousKinds: Deployment, internal.config.kubernetes.io/previousNames: web, internal.config.kubernetes.io/previousNamespaces: shop, projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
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
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: prod
        annotations: {internal.config.kubernetes.io/previousKinds: Deployment, internal.config.kubernetes.io/previousNames: api, internal.config.kubernetes.io/previousNamespaces: shop, projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                volumeMounts:
                  - {name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2, mountPath: /bindings/cache, readOnly: true}
            volumes:
              - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: cache-login}
          metadata:
            annotations: {projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login}
