about: A projection that the record lists goes with its binding, whether or not the binding had a uid.
files:
  app/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata:
      name: app
      annotations: {config.kubernetes.io/local-config: "true"}
  app/web.yaml: |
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
  app/rest.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: orders-login
      namespace: shop
    stringData: {type: postgresql, host: db.example.com, replica: db2.example.com, password: made-up}
  app/binding.yaml: |
    apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: orders
      namespace: shop
      uid: 0b0f6f0e-7d55-4a0e-9d5e-3c1f2a6b7c8d
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGHOST, key: host}
run: [render, app]
expect:
  exit: 0
  files:
    app/web.yaml: {has: [PGHOST]}
then:
  - files:
      app/binding.yaml: null
    run: [render, app]
    expect:
      exit: 0
      files:
        app/web.yaml: {lacks: [PGHOST, orders-login]}
