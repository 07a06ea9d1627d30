about: A rename refuses a name that the cluster's version refuses, and a Service's name may start with a digit only since 1.36.
origin: ran kube-apiserver 1.34; read the source of Kubernetes 1.36
files:
  app/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  app/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec:
      selector: {app: web}
      ports:
        - {port: 80}
run: [rename, --kubernetes-version, '1.34', Service, web, '3d-web', app]
expect:
  exit: 1
  findings:
    - {severity: error, code: invalid-rename, mentions: ['3d-web']}
then:
  - run: [rename, Service, web, '3d-web', app]
    expect:
      exit: 0
      files:
        app/service.yaml: {has: ['3d-web']}
