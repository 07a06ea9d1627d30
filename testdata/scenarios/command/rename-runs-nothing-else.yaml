about: A rename runs no other function, and none of the config's renames.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {functions: {update-name-refs: {renames: [{kind: Service, from: web, to: www}]}}}
  all.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      serviceOptions:
        additionalMetadata:
          labels: {team: oil}
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
    ---
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [rename, --format, text, ConfigMap, settings, options]
expect: {exit: 0, stderr: {has: ["1 file changed"]}, files: {settings.yaml: {has: [options]}}}
