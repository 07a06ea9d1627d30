about: Two bindings on one mount path, a binding on the user's mount path, and an env name that is taken are errors.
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
      name: db
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: ledger, namespace: shop}
    spec:
      name: db
      service: {apiVersion: v1, kind: Secret, name: ledger-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              volumeMounts:
                - {name: ca, mountPath: /bindings/certs}
          volumes:
            - name: ca
              configMap: {name: ca}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: certs, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: certs}
      workload: {apiVersion: apps/v1, kind: Deployment, name: api}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: jobs, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - {name: MQ_URL, value: "amqp://localhost"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: queue, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: queue-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: jobs}
      env:
        - {name: MQ_URL, key: uri}
expect:
  exit: 1
  results:
    - severity: error
      code: mount-clash
      resource: Deployment/web
      mentions: [/bindings/db, orders, ledger]
    - severity: error
      code: mount-clash
      resource: Deployment/api
      mentions: [/bindings/certs]
    - severity: error
      code: env-clash
      resource: Deployment/jobs
      mentions: [MQ_URL, queue]
