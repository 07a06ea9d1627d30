about: A Namespace stub that kustomize renamed still stands for the first namespace.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: oil}
  spec:
    serviceOptions:
      additionalMetadata:
        labels: {team: oil}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: staging
    labels: {capsule.clastix.io/tenant: oil}
    annotations: {config.kubernetes.io/local-config: 'true', internal.config.kubernetes.io/previousKinds: Namespace, internal.config.kubernetes.io/previousNames: oil-prod, internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: oil-prod}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: staging}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: oil-prod
      labels: {team: oil}
  results:
  - severity: warning
    resource: Service/web
    code: missing-namespace
    mentions: [staging, stub]
