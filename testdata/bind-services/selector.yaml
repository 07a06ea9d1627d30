about: A selector reads the workload's own labels, in the binding's namespace and kind only; one that finds nothing is a warning, and its binding is not marked.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      labels: {team: shop, tier: web}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: batch
      namespace: shop
      labels: {team: shop, tier: batch}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: admin, namespace: shop}
    spec:
      template:
        metadata:
          labels: {team: shop}
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: other
      namespace: lab
      labels: {team: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: cache
      namespace: shop
      labels: {team: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: shop
      labels: {team: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector:
          matchLabels: {team: shop}
          matchExpressions:
            - key: tier
              operator: NotIn
              values: [batch]
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: audit, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: audit-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector:
          matchLabels: {team: audit}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        labels: {team: shop, tier: web}
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: shop
        labels: {team: shop}
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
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
          selector:
            matchLabels: {team: shop}
            matchExpressions:
              - key: tier
                operator: NotIn
                values: [batch]
  results:
    - severity: warning
      code: nothing-selected
      resource: ServiceBinding/audit
      mentions: [Deployment]
