about: A clash is one error however many containers have it. A binding can clash with itself, with the root, and with another spelling of its path.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              volumeMounts:
                - {name: a, mountPath: /bindings/orders/}
            - {name: worker}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: A, key: a}
        - {name: A, key: b}
        - {name: SERVICE_BINDING_ROOT, key: c}
        - {name: B, key: b}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: B, key: b}
expect:
  exit: 1
  results:
    - severity: error
      resource: Deployment/web
      code: mount-clash
      mentions: [/bindings/orders, orders]
    - severity: error
      resource: Deployment/web
      code: env-clash
      mentions: ['"A"']
    - severity: error
      resource: Deployment/web
      code: env-clash
      mentions: [SERVICE_BINDING_ROOT]
    - severity: error
      resource: Deployment/web
      code: env-clash
      mentions: ['"B"', cache, orders]
