about: Each fault of a binding is one error, and a faulty binding gets no error for its missing workload.
items:
  - apiVersion: servicebinding.io/v2
    kind: ServiceBinding
    metadata: {name: future, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: future-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: none}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: types, namespace: shop}
    spec:
      service: db
      workload: {apiVersion: apps/v1, kind: Deployment, name: none}
      type: 5
      env: {name: A}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: neither, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: neither-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        containers: [1]
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: uid, namespace: shop, uid: 7D1F0C52-3B9E-4A61-8F27-5C0E9A4B6D13}
    spec:
      service: {apiVersion: v1, kind: Secret, name: uid-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: none}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: Upper, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: Upper-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: none}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: empty, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: empty-login}
      workload: {name: none}
expect:
  exit: 1
  results:
    - severity: error
      resource: ServiceBinding/future
      code: unsupported-version
      field: apiVersion
      mentions: [v2]
    - {severity: error, resource: ServiceBinding/types, code: invalid-field, field: spec.type}
    - {severity: error, resource: ServiceBinding/types, code: invalid-field, field: spec.env}
    - {severity: error, resource: ServiceBinding/types, code: invalid-field, field: spec.service}
    - severity: error
      resource: ServiceBinding/neither
      code: invalid-binding
      field: spec.workload
      mentions: [name, selector]
    - {severity: error, resource: ServiceBinding/neither, code: invalid-field, field: 'spec.workload.containers[0]'}
    - {severity: error, resource: ServiceBinding/uid, code: invalid-binding, field: metadata.uid}
    - severity: error
      resource: ServiceBinding/Upper
      code: invalid-binding
      field: spec.name
      mentions: [Upper]
    - {severity: error, resource: ServiceBinding/empty, code: invalid-binding, field: spec.workload.apiVersion}
    - {severity: error, resource: ServiceBinding/empty, code: invalid-binding, field: spec.workload.kind}
