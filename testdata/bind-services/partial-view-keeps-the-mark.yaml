about: With kpt's selectors, a binding whose workloads are hidden stays marked.
items:
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: orders
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/bind-services: '{"v":1,"markedLocal":true}', internal.config.kubernetes.io/kpt-resource-id: '0'}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector: {}
expect:
  exit: 0
  results:
    - severity: warning
      resource: ServiceBinding/orders
      code: nothing-selected
      mentions: [Deployment]
