about: Context that cannot be read is an error.
files:
  tenant.txt: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      serviceOptions:
        additionalMetadata:
          labels: [team]
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
  values.txt: |
    replicas: 3
  web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [check, --context, tenant.txt]
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: invalid-field, file: tenant.txt, line: 9, column: 7}
then:
  - files:
      tenant.txt: |
        apiVersion: capsule.clastix.io/v1alpha9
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
    run: [check, --context, tenant.txt]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: unsupported-version, file: tenant.txt, line: 1, column: 1}
  - run: [check, --context, values.txt]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: no-resources, file: values.txt}
  - run: [check, --context, absent.yaml]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: unreadable-input, file: absent.yaml}
