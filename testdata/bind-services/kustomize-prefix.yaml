about: Under kustomize's namePrefix the workload is found by its previous name. The Secret's name is written as it stands, for kustomize to repair.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: dev-web
      namespace: shop
      annotations:
        internal.config.kubernetes.io/previousKinds: Deployment
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: shop
        internal.config.kubernetes.io/prefixes: dev-
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: v1
    kind: Secret
    metadata:
      name: dev-orders-login
      namespace: shop
      annotations:
        internal.config.kubernetes.io/previousKinds: Secret
        internal.config.kubernetes.io/previousNames: orders-login
        internal.config.kubernetes.io/previousNamespaces: shop
        internal.config.kubernetes.io/prefixes: dev-
    stringData: {type: postgresql}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: dev-orders
      namespace: shop
      annotations:
        internal.config.kubernetes.io/previousKinds: ServiceBinding
        internal.config.kubernetes.io/previousNames: orders
        internal.config.kubernetes.io/previousNamespaces: shop
        internal.config.kubernetes.io/prefixes: dev-
    spec:
      name: orders
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: dev-web
        namespace: shop
        annotations:
          internal.config.kubernetes.io/previousKinds: Deployment
          internal.config.kubernetes.io/previousNames: web
          internal.config.kubernetes.io/previousNamespaces: shop
          internal.config.kubernetes.io/prefixes: dev-
          projector.servicebinding.io/mapping-f4aaee18-8394-59b8-b679-3971bf1015c3: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-f4aaee18-8394-59b8-b679-3971bf1015c3: orders-login}
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-f4aaee18-8394-59b8-b679-3971bf1015c3
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumes:
              - name: servicebinding-f4aaee18-8394-59b8-b679-3971bf1015c3
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: dev-orders
        namespace: shop
        annotations:
          internal.config.kubernetes.io/previousKinds: ServiceBinding
          internal.config.kubernetes.io/previousNames: orders
          internal.config.kubernetes.io/previousNamespaces: shop
          internal.config.kubernetes.io/prefixes: dev-
          config.kubernetes.io/local-config: "true"
      spec:
        name: orders
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
