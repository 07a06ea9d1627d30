about: A Tenant's allowed registries hold for every container of a workload.
files:
  tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: orchard
    spec:
      owners:
        - {kind: Group, name: orchard-admins}
      containerRegistries:
        allowed: [registry.example.com]
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: orchard}
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          initContainers:
            - name: setup
              image: images.example.org/tools/setup:2.0
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: web.yaml, mentions: [images.example.org]}
then:
  - files:
      web.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
        spec:
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: app
                  image: registry.example.com/shop/web:1.4
    run: [check]
    expect:
      exit: 0
