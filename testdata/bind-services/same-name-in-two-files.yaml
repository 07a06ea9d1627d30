about: Workloads of one name are told apart by their files, whichever annotation gives those.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      annotations: {internal.config.kubernetes.io/path: blue/web.yaml}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      annotations: {config.kubernetes.io/path: green/web.yaml}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
expect:
  exit: 1
  results:
    - severity: error
      code: ambiguous-name
      resource: ServiceBinding/orders
      mentions: ['Deployment web in blue/web.yaml, Deployment web in green/web.yaml']
