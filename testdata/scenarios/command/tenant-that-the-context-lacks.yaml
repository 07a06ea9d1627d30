about: A Tenant that the context lacks is a warning on the resource that needs it.
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
  app/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
  data/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [check, app, --context, cluster.yaml]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: missing-tenant, file: app/web.yaml, line: 6, column: 5}
then:
  - run: [check, data, --context, cluster.yaml]
    expect: {exit: 0, exactly: true, findings: []}
