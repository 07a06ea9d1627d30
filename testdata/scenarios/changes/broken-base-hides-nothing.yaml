about: Where the base does not build, its resources count as new, and so do their findings.
origin: ran kustomize 5.8.1
needs: [git, kustomize]
committed:
  shop/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [namespace.yaml, web.yaml, absent.yaml]
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
  shop/web.yaml: |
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
          hostPID: true
files:
  shop/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [namespace.yaml, web.yaml]
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: shop/web.yaml}
  more: true
then:
  - files:
      shop/web.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
        spec:
          selector:
            matchLabels: {app: web, tier: front}
          template:
            metadata:
              labels: {app: web, tier: front}
            spec:
              containers:
                - name: app
                  image: registry.example.com/shop/web:1.4
    run: [check, --base, main]
    expect:
      exit: 0
      more: true
