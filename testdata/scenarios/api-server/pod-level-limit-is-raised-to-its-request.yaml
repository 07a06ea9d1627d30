about: Since Kubernetes 1.37, a pod whose containers all have limits gets a limit of at least its own request, and a quota counts that.
origin: read the source of Kubernetes 1.37; ran kube-apiserver 1.34 for the second step
files:
  app/rules.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: caps
      namespace: shop
    spec:
      hard: {limits.memory: 1Gi}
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
          resources: {requests: {memory: 2Gi}}
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              resources: {limits: {memory: 512Mi}}
run: [check, app]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/web.yaml, mentions: [caps]}
then:
  - run: [check, --kubernetes-version, '1.34', app]
    expect:
      exit: 0
