about: A Service in the context that would lose the package's pods gives a warning on their workload.
files:
  cluster/all.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: {name: oil}
    spec:
      podOptions: {additionalMetadata: {labels: {team: oil}}}
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec:
      selector: {team: gas}
      ports: [{port: 80}]
  app/web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      labels: {team: gas}
    spec:
      containers: [{name: app, image: app}]
run: [check, app, --context, cluster]
expect:
  exit: 0
  more: true
  findings:
    - {severity: warning, code: service-loses-pods, file: app/web.yaml, mentions: [Service shop/web]}
