about: Since Kubernetes 1.37, a pod's own request is worked out after LimitRanges have filled in its containers.
origin: read the source of Kubernetes 1.37; ran kube-apiserver 1.34 for the second step
files:
  app/rules.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: sizes
      namespace: shop
    spec:
      limits:
        - type: Container
          default: {memory: 256Mi}
          defaultRequest: {memory: 128Mi}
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
          resources: {limits: {memory: 1Gi}}
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              resources: {requests: {memory: 64Mi}}
            - name: log
              image: registry.example.com/shop/log:1.0
run: [check, app]
expect:
  exit: 0
then:
  - run: [check, --kubernetes-version, '1.34', app]
    expect:
      exit: 1
      findings:
        - {severity: error, file: app/web.yaml, mentions: [memory]}
