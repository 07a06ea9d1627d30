about: A kustomization's printed build keeps every digit of an integer.
origin: ran kustomize 5.8.1
needs: [kustomize]
files:
  app/channel.yaml: |
    apiVersion: chat.example.com/v1
    kind: Channel
    metadata:
      name: alerts
    spec:
      id: 1234567890123456789
  app/kustomization.yaml: |
    namespace: shop
    resources: [channel.yaml]
run: [render, --stdout, app]
expect:
  exit: 0
  stdout: {has: ['1234567890123456789']}
