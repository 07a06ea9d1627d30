about: A step that fails hides no other step's findings.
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
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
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
run: [check, -n, shop]
expect:
  exit: 1
  exactly: true
  findings:
    - {severity: error, code: invalid-annotation, file: broken.yaml, line: 6, column: 5}
    - {severity: error, code: missing-tenant, file: namespace.yaml, line: 5, column: 12}
    - {severity: warning, code: missing-target, file: pod.yaml, line: 11, column: 13}
