about: The later of two bindings with one id is an error.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: copy, namespace: shop, uid: 132ecd7f-2056-566b-9256-ce7ad215bd4c}
    spec:
      service: {apiVersion: v1, kind: Secret, name: copy-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
expect:
  exit: 1
  results:
    - severity: error
      resource: ServiceBinding/copy
      code: duplicate-binding
      mentions: [132ecd7f-2056-566b-9256-ce7ad215bd4c]
