about: The flags `--only` and `--skip` choose the functions, and come before the config.
files:
  broken.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  pod.yaml: |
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
run: [check]
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: invalid-annotation, file: broken.yaml, line: 6, column: 5}
    - {severity: warning, code: missing-target, file: pod.yaml, line: 11, column: 13}
then:
  - run: [check, --skip, inject-gcsfuse]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: warning, code: missing-target, file: pod.yaml, line: 11, column: 13}
  - run: [check, --only, "bind-services,inject-gcsfuse"]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: invalid-annotation, file: broken.yaml, line: 6, column: 5}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {skip: [inject-gcsfuse, update-name-refs]}
    run: [check]
    expect: {exit: 0, exactly: true, findings: []}
  - run: [check, --only, inject-gcsfuse]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: invalid-annotation, file: broken.yaml, line: 6, column: 5}
