about: A Namespace in the context has the labels that its Tenant there gives it.
files:
  platform/tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: orchard
    spec:
      owners:
      - kind: Group
        name: orchard-admins
      namespaceOptions:
        additionalMetadata:
          labels:
            pod-security.kubernetes.io/enforce: baseline
  platform/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        capsule.clastix.io/tenant: orchard
  app/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: app
            image: registry.example.com/web:1
          hostNetwork: true
run: [check, app, --context, platform]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: app/web.yaml, mentions: [hostNetwork]}
