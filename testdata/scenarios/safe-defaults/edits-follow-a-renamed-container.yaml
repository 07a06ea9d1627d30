about: A policy's edits in a container are taken back after the container is renamed.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["mirror"],"edits":[{"at":["spec","template","spec","containers",{"name":"app"},"image"],"wrote":"dea01df011bc","was":"registry.example.com/web:1"}]}'
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: main
            image: mirror.example.com/registry.example.com/web:1
run: [render]
expect:
  exit: 0
  files:
    web.yaml: {has: ['image: registry.example.com/web:1'], lacks: [mirror.example.com]}
