about: In plain manifests nothing drops a marked binding, so an error asks for `dropLocal`.
stream: true
items:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: v1, kind: Pod, name: web}
expect:
  exit: 1
  results:
    - severity: error
      code: local-config-in-stream
      mentions: [ServiceBinding orders, dropLocal=true]
