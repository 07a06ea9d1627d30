about: A warning is accepted if it has all that a rule gives, whatever the working folder.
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
    spec: {strict: true, accept: [{code: missing-target}]}
run: [check]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: info, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
then:
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 0}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, kind: Pod, namespace: shop, name: web}]}
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: info, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 0}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, target: ConfigMap/settings}]}
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: info, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 0}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, target: ConfigMap/shop/settings}]}
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: info, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 0}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, path: 'envs/*/pod.yaml'}]}
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: info, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 0}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, path: envs/prod/}]}
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: info, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 0}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, kind: Job}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 1}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, kind: Pod, namespace: default}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 1}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, name: other}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 1}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, target: Secret/settings}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 1}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, target: ConfigMap/other/settings}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 1}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, accept: [{code: missing-target, path: 'prod/*'}]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
        - {severity: info, code: unused-accept-rule, file: preadmit.yaml, line: 3}
  - folder: envs/prod
    run: [check, --format, text]
    expect: {exit: 1}
