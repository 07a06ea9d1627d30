about: Info results show only with `--verbose`.
files:
  tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      serviceOptions:
        additionalMetadata:
          labels: {team: oil}
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
  web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [check, --format, text]
expect: {exit: 0, stdout: {counts: {"\n": 1}}}
then:
  - run: [check, --format, text, --verbose]
    expect: {exit: 0, stdout: {starts: "web.yaml:2:1: info: Service shop/web: "}}
