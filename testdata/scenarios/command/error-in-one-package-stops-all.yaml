about: An error in one package changes and prints nothing of any.
files:
  a/tenant.yaml: |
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
  a/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
  b/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
run: [render, --format, text, a, b]
expect: {exit: 1, stdout: {is: ""}, stderr: {has: [":6:5: error: Pod broken"]}}
then:
  - run: [render, --format, text, --stdout, a, b]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: [":6:5: error: Pod broken"]}}
  - run: [render, --format, text, --diff, a, b]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: [":6:5: error: Pod broken"]}}
  - run: [render, --format, text, "-"]
    stdin: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: broken
        annotations:
          gke-gcsfuse/volumes: maybe
      spec:
        containers: [{name: app, image: app}]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: [":6:5: error: Pod broken"]}}
