about: The error for an immutable field can be accepted, on the resource or in the config.
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/migrate.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/migrate:1.4
  shop/seed.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: seed
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/seed:1.4
files:
  shop/migrate.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      namespace: shop
      annotations:
        preadmit.dev/accept: immutable-field
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/migrate:1.5
  shop/seed.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: seed
      namespace: shop
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example.com/shop/seed:1.5
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, code: immutable-field, file: shop/seed.yaml}
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        metadata:
          name: preadmit
          annotations: {config.kubernetes.io/local-config: "true"}
        spec:
          accept:
            - {code: immutable-field, kind: Job, name: seed}
    run: [check, --base, main]
    expect:
      exit: 0
