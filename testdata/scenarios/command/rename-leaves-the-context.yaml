about: A resource of the context is not renamed.
files:
  app/pod.yaml: |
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
  platform/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [rename, --format, text, ConfigMap, settings, options, app, --context, platform]
expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[nothing-to-rename]"]}}
