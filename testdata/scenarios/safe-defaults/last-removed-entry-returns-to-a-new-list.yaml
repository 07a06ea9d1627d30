about: An entry whose removal emptied its list returns, though the user has since begun that list again.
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
        preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["no-debug"],"edits":[{"at":["spec","template","spec","containers",{"name":"app"},"env"],"was":[{"name":"DEBUG","value":"full"}]}]}'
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
          - name: app
            image: registry.example.com/web:1
            env:
            - name: REGION
              value: north
run: [render]
expect:
  exit: 0
  files:
    web.yaml: {has: ['name: DEBUG', 'name: REGION']}
