about: The default namespace is that of the resources that state none, and the flag wins over the config.
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
          image: app
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [check, -n, other]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: missing-target, file: pod.yaml, line: 10, column: 13}
then:
  - run: [check, -n, shop]
    expect: {exit: 0, exactly: true, findings: []}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {defaultNamespace: shop}
    run: [check]
    expect: {exit: 0, exactly: true, findings: []}
  - run: [check, --namespace, other]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: warning, code: missing-target, file: pod.yaml, line: 10, column: 13}
