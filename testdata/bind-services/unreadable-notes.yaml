about: A record that cannot be read is an error. A stash is one only if its projection must be undone.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations: {preadmit.dev/bind-services: '{'}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-9ad51264-a925-54d1-87ee-b48e24541bbd: '[]'
        preadmit.dev/bind-services: '{"v":1,"env":{"9ad51264-a925-54d1-87ee-b48e24541bbd":[]}}'
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: jobs
      namespace: shop
      annotations: {projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '?'}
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
      workload: {apiVersion: apps/v1, kind: Deployment, name: jobs}
expect:
  exit: 1
  results:
    - {severity: error, resource: Deployment/web, code: unreadable-record}
    - severity: error
      resource: Deployment/api
      code: unreadable-stash
      mentions: [9ad51264-a925-54d1-87ee-b48e24541bbd]
