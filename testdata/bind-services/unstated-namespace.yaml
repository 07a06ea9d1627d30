about: Where only one of a binding and its workload states a namespace, nothing is projected, and that is a warning.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers: [{name: app, image: app}]
- apiVersion: v1
  kind: Pod
  metadata: {name: cart}
  spec:
    containers: [{name: app, image: app}]
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: one}
  spec:
    service: {apiVersion: v1, kind: Secret, name: login}
    workload: {apiVersion: v1, kind: Pod, name: web}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: two, namespace: shop}
  spec:
    service: {apiVersion: v1, kind: Secret, name: login}
    workload: {apiVersion: v1, kind: Pod, name: cart}
expect:
  results:
  - {severity: warning, code: unstated-namespace, resource: ServiceBinding/one, mentions: [shop]}
  - {severity: warning, code: unstated-namespace, resource: Pod/cart, mentions: [shop]}
