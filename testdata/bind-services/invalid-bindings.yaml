about: Every invalid binding and mapping is reported in one run, and the valid binding is not projected.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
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
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: both, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        name: web
        selector:
          matchLabels: {app: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: escape, namespace: shop}
    spec:
      name: ../etc
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: no-key, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGHOST, key: host}
        - {name: PGUSER}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: operator, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector:
          matchExpressions:
            - key: app
              operator: Equals
              values: [web]
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.apps.example.com}
    spec:
      versions:
        - {version: "*", volumes: ".spec.pods[*].volumes"}
expect:
  exit: 1
  results:
    - severity: error
      code: invalid-binding
      resource: ServiceBinding/both
      field: spec.workload
      mentions: [name, selector]
    - severity: error
      code: invalid-binding
      resource: ServiceBinding/escape
      field: spec.name
      mentions: [../etc]
    - {severity: error, code: invalid-binding, resource: ServiceBinding/no-key, field: "spec.env[1].key"}
    - severity: error
      code: invalid-selector
      resource: ServiceBinding/operator
      mentions: [Equals]
    - severity: error
      code: invalid-mapping
      resource: ClusterWorkloadResourceMapping/workers.apps.example.com
      mentions: [".spec.pods[*].volumes"]
