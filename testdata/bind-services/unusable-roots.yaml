about: An empty or relative root is one error for each workload.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: empty, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: c0
              env:
                - {name: SERVICE_BINDING_ROOT, value: ''}
            - name: c1
              env:
                - {name: SERVICE_BINDING_ROOT}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: relative, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: c0
              env:
                - {name: SERVICE_BINDING_ROOT, value: bindings}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector: {}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector: {}
expect:
  exit: 1
  results:
    - severity: error
      resource: Deployment/empty
      code: invalid-root
      mentions: [SERVICE_BINDING_ROOT]
    - severity: error
      resource: Deployment/relative
      code: invalid-root
      mentions: [SERVICE_BINDING_ROOT]
