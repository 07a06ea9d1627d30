about: A kustomization's patch need not be a whole resource, and a field that it misspells is reported in the patch.
origin: ran kustomize 5.8.1 and kube-apiserver 1.34
needs: [kustomize]
files:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [namespace.yaml, web.yaml]
  base/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  base/web.yaml: |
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
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [../base]
    patches:
      - path: ready.yaml
  prod/ready.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      minReadySeconds: 10
run: [check]
expect:
  exit: 0
then:
  - files:
      prod/ready.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
        spec:
          minRedySeconds: 10
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: unknown-field, file: prod/ready.yaml, line: 7, mentions: [minReadySeconds]}
