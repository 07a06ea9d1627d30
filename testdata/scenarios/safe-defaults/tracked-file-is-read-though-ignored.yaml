about: A file that git tracks is read, whatever .gitignore says, as git and kubectl read it.
origin: ran git and kubectl 1.34
needs: [git]
committed:
  app/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  app/secret-sync.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: secret-sync
      namespace: shop
    spec:
      selector:
        matchLabels: {app: secret-sync}
      template:
        metadata:
          labels: {app: secret-sync}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/secret-sync:1.4
files:
  .gitignore: |
    secret*
run: [render, --stdout, app]
expect:
  exit: 0
  stdout: {has: [secret-sync]}
