about: The nearest config counts, unless one is named.
files:
  envs/prod/pod.yaml: |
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
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {strict: true}
run: [check, envs/prod]
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
then:
  - run: [check, envs/prod/pod.yaml]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - files:
      envs/preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {}
    run: [check, envs/prod]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: warning, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - run: [check, envs/prod, --config, preadmit.yaml]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - run: [check, envs/prod, --strict]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: info, code: passed-over, file: envs/preadmit.yaml, line: 1, column: 1}
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
