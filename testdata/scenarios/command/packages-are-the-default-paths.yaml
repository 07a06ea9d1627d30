about: The config's `packages` are the default paths, and start at its folder. Only those below the working folder count.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {packages: [envs/*]}
  envs/README.md: |
    Environments.
  envs/dev/all.yaml: |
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
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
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
  other/broken.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
run: [check]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: missing-target, file: envs/prod/pod.yaml, line: 11, column: 13}
then:
  - folder: other
    run: [check, --format, text]
    expect: {exit: 1, stdout: {starts: "broken.yaml:6:5: ", lacks: [envs]}}
  - folder: envs
    run: [check, --format, text]
    expect: {exit: 0, stdout: {starts: "prod/pod.yaml:11:13: ", has: [2 packages]}}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {packages: [env/*]}
    run: [check]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: invalid-option, file: preadmit.yaml, line: 3, column: 8}
