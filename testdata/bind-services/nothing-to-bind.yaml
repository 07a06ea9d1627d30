about: A missing workload, a service with no Secret, a kind with no mapping, a root with no value and an unreadable stash are errors.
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
    metadata: {name: lost, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: wbe}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata: {name: orders-db, namespace: shop}
    spec: {size: small}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: db.example.com/v1, kind: Postgres, name: orders-db}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: apps.example.com/v1
    kind: Proxy
    metadata: {name: edge, namespace: shop}
    spec: {image: "example.com/edge:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: certs, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: certs}
      workload: {apiVersion: apps.example.com/v1, kind: Proxy, name: edge}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - name: SERVICE_BINDING_ROOT
                  valueFrom:
                    configMapKeyRef: {name: paths, key: root}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: api}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: jobs
      namespace: shop
      annotations: {projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":['}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: queue, namespace: shop, uid: 7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13}
    spec:
      service: {apiVersion: v1, kind: Secret, name: queue-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: jobs}
expect:
  exit: 1
  results:
    - severity: error
      code: missing-workload
      resource: ServiceBinding/lost
      mentions: [wbe]
    - severity: error
      code: missing-secret
      resource: ServiceBinding/orders
      mentions: [orders-db, status.binding.name]
    - severity: error
      code: no-containers
      resource: Proxy/edge
      mentions: [proxies.apps.example.com]
    - severity: error
      code: invalid-root
      resource: Deployment/api
      mentions: [SERVICE_BINDING_ROOT]
    - severity: error
      code: unreadable-stash
      resource: Deployment/jobs
      mentions: [projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13]
