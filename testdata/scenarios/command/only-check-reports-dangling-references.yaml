about: Only `check` reports dangling references, at the severity that the config gives.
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
run: [render, --format, text, --strict]
expect: {exit: 0, stdout: {is: ""}, stderr: {is: "0 errors, 0 warnings, 0 files changed\n"}}
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {functions: {update-name-refs: {dangling: error}}}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
