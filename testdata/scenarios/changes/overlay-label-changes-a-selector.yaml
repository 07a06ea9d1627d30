about: An update is judged on the built resource, so a label that an overlay adds to a selector is an immutable change.
origin: ran kustomize 5.8.1 and kube-apiserver 1.34
needs: [git, kustomize]
committed:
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
files:
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [../base]
    labels:
      - pairs: {team: orchard}
        includeSelectors: true
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, mentions: [selector, recreate]}
then:
  - files:
      prod/kustomization.yaml: |
        apiVersion: kustomize.config.k8s.io/v1beta1
        kind: Kustomization
        resources: [../base]
        labels:
          - pairs: {team: orchard}
            includeTemplates: true
    run: [check, --base, main]
    expect:
      exit: 0
