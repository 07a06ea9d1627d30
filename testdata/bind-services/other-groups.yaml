about: A service, or the kind of a selector, that only its group keeps from being found is named with its apiVersion.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - {name: app}
- apiVersion: db.example.com/v1
  kind: Database
  metadata: {name: orders}
  status:
    binding: {name: login}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders}
  spec:
    service: {apiVersion: example.com/v1, kind: Database, name: orders}
    workload: {apiVersion: apps/v1, kind: Deployment, name: web}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: all}
  spec:
    service: {apiVersion: v1, kind: Secret, name: login}
    workload:
      apiVersion: v1
      kind: Deployment
      selector: {}
expect:
  exit: 1
  results:
  - severity: error
    code: missing-secret
    resource: ServiceBinding/orders
    mentions: [db.example.com/v1]
  - severity: warning
    code: nothing-selected
    resource: ServiceBinding/all
    mentions: [apps/v1]
