about: A rename writes nothing if the new name would bring a resource under a patch that did not match it before.
needs: [kustomize]
files:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [workloads.yaml]
  base/workloads.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: reports
      namespace: shop
    spec:
      selector:
        matchLabels: {app: reports}
      template:
        metadata:
          labels: {app: reports}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/reports:1.4
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: batch-mail
      namespace: shop
    spec:
      selector:
        matchLabels: {app: batch-mail}
      template:
        metadata:
          labels: {app: batch-mail}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/batch-mail:1.4
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [../base]
    patches:
      - target: {kind: Deployment, name: batch-.*}
        patch: |-
          - {op: add, path: /spec/replicas, value: 0}
run: [rename, Deployment, reports, batch-reports]
expect:
  exit: 1
  findings:
    - {severity: error, code: unproved-rename, mentions: [reports, spec.replicas]}
  more: true
