about: No API server sees a projected binding, so a key that it would refuse is a warning here.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders}
  spec:
    service: {apiVersion: v1, kind: Secret, name: login, namespace: db}
    workload: {apiVersion: v1, kind: Pod, name: web, container: [app]}
    env: [{name: PGHOST, key: host, optional: true}]
    typ: postgresql
expect:
  results:
  - {severity: warning, code: unknown-field, field: spec.typ, mentions: ['write `type`']}
  - {severity: warning, code: unknown-field, field: spec.service.namespace, mentions: [remove it]}
  - {severity: warning, code: unknown-field, field: spec.workload.container, mentions: ['write `containers`']}
  - {severity: warning, code: unknown-field, field: 'spec.env[0].optional'}
