about: Each named folder is a package, and all named files together are one.
files:
  a/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
          image: app
  b/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [check, a, b]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: missing-target, file: a/pod.yaml, line: 11, column: 13}
then:
  - run: [check, a/pod.yaml, b/settings.yaml]
    expect: {exit: 0, exactly: true, findings: []}
  - run: [check]
    expect: {exit: 0, exactly: true, findings: []}
