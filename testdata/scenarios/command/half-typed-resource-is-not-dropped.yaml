about: A resource that lacks `apiVersion` or `kind` is never left out in silence.
files:
  settings.yaml: |
    apiversion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
  web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [render, --format, text, --stdout]
expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[not-a-resource]"]}}
then:
  - run: [check, --strict]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: not-a-resource, file: settings.yaml, line: 1, column: 1}
  - files:
      settings.yaml: |
        apiversion: v1
        kind: ConfigMap
        metadata:
          name: settings
          namespace: shop
        ---
        # The front door.
        apiVersion: v1
        kind: Service
        metadata:
            name: web   # short
            namespace: shop
        spec: {clusterIP: None}
    run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[not-a-resource]"]}}
  - run: [check, --strict]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: not-a-resource, file: settings.yaml, line: 1, column: 1}
  - files:
      settings.yaml: |
        apiVersion: v1
        Kind: ConfigMap
        metadata:
          name: settings
          namespace: shop
    run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[not-a-resource]"]}}
  - run: [check, --strict]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: not-a-resource, file: settings.yaml, line: 1, column: 1}
