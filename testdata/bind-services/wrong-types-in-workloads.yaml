about: Each mapped field of the wrong type is one error, however many bindings select the workload.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              env: {A: b}
              volumeMounts: [data]
          volumes: none
          initContainers: {name: init}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, namespace: shop}
    spec:
      template:
        spec:
          containers: {name: app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: queue, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: queue-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: api}
expect:
  exit: 1
  results:
    - {severity: error, resource: Deployment/web, code: invalid-field, field: 'spec.template.spec.containers[0].env'}
    - {severity: error, resource: Deployment/web, code: invalid-field, field: 'spec.template.spec.containers[0].volumeMounts[0]'}
    - {severity: error, resource: Deployment/web, code: invalid-field, field: spec.template.spec.volumes}
    - {severity: error, resource: Deployment/web, code: invalid-field, field: spec.template.spec.initContainers}
    - severity: error
      resource: Deployment/api
      code: no-containers
      field: spec.template.spec.containers
      mentions: [deployments.apps]
