about: Policies, schemas, labels and Secret data hold the shapes of references, and stay.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: registry, to: pull-token}
    - {kind: ServiceAccount, from: builder, to: ci}
    - {kind: Service, from: cart, to: basket}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: registry, namespace: shop}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: builder, namespace: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: shop}
- apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: no-builders, namespace: shop}
  spec:
    rules:
    - name: builder
      validate:
        pattern:
          spec:
            serviceAccountName: builder
            imagePullSecrets: [{name: registry}]
- apiVersion: mutations.gatekeeper.sh/v1
  kind: Assign
  metadata: {name: pull-secret}
  spec:
    location: spec.imagePullSecrets
    parameters:
      assign:
        value:
          secretRef: {name: registry, namespace: shop}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: builds.example.com}
  spec:
    versions:
    - name: v1
      schema:
        openAPIV3Schema:
          default: {kind: Secret, name: registry, namespace: shop}
- apiVersion: monitoring.coreos.com/v1
  kind: PrometheusRule
  metadata: {name: errors, namespace: shop}
  spec:
    groups:
    - name: cart
      rules:
      - alert: Down
        labels: {service: cart, port: http, secretName: registry}
- apiVersion: v1
  kind: Secret
  metadata: {name: connection, namespace: shop}
  stringData: {host: cart.shop.svc, secretName: registry}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: pull-token, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: ci, namespace: shop}
  - at: 2
    apiVersion: v1
    kind: Service
    metadata: {name: basket, namespace: shop}
