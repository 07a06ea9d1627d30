about: A workload, service or mapping name that could mean several things is an error that lists them.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: a-web
      namespace: shop
      annotations: {internal.config.kubernetes.io/previousKinds: Deployment, internal.config.kubernetes.io/previousNames: web, internal.config.kubernetes.io/previousNamespaces: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: b-web
      namespace: shop
      annotations: {internal.config.kubernetes.io/previousKinds: Deployment, internal.config.kubernetes.io/previousNames: web, internal.config.kubernetes.io/previousNamespaces: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, namespace: shop}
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
      binding: {name: one}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata:
      name: db
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
    status:
      binding: {name: two}
  - apiVersion: example.com/v1
    kind: Worker
    metadata: {name: mailer, namespace: shop}
    spec:
      main: {}
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.example.com}
    spec:
      versions:
        - {version: v1}
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.example.com}
    spec:
      versions:
        - {version: v2}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: ledger, namespace: shop}
    spec:
      service: {apiVersion: db.example.com/v1, kind: Postgres, name: db}
      workload: {apiVersion: apps/v1, kind: Deployment, name: api}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: mail, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: mail-login}
      workload: {apiVersion: example.com/v1, kind: Worker, name: mailer}
expect:
  exit: 1
  results:
    - severity: error
      resource: ServiceBinding/orders
      code: ambiguous-name
      field: spec.workload.name
      mentions: [a-web, b-web]
    - severity: error
      resource: ServiceBinding/ledger
      code: ambiguous-name
      field: spec.service.name
      mentions: [shop/db]
    - severity: error
      resource: ServiceBinding/mail
      code: ambiguous-name
      mentions: [workers.example.com]
