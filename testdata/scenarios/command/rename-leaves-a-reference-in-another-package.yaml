about: A reference in another package is left as it is, with a warning.
files:
  a/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
  b/pods.yaml: |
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
    kind: Pod
    metadata:
      name: job
      namespace: shop
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: absent # shared
          image: app
run: [rename, --format, text, configmap, settings, options, a, b, --verbose]
expect:
  exit: 0
  stderr:
    has: ["\nb/pods.yaml:11:13: warning: "]
    lacks: [absent]
    ends: "\n0 errors, 1 warning, 1 file changed: the name, and 0 references in 0 files\n"
  files:
    a/settings.yaml: {has: [options]}
