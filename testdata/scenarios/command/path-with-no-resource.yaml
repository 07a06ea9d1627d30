about: A path that holds no resource is an error.
files:
  app/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
  app-docs/values.yaml: |
    replicas: 3
  app.d/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [check, app, app.d]
expect: {exit: 0, exactly: true, findings: []}
then:
  - run: [check, app, app-docs]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: no-resources, file: app-docs}
  - run: [check, app/web.yaml, app-docs/values.yaml]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: no-resources, file: app-docs/values.yaml}
  - run: [check, absent]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: unreadable-input, file: absent}
