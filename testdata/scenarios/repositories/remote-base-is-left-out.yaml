about: A remote base is left out with the patch that needs it, and the rest of the kustomization is checked.
needs: [kustomize]
files:
  shop/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - https://git.example.com/operator.git//deploy?ref=v1.2.0
      - namespace.yaml
      - web.yaml
    patches:
      - path: operator.yaml
  shop/operator.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: operator
      namespace: shop
    spec:
      replicas: 2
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
          hostNetwork: true
          containers:
            - name: web
              image: example.com/web:1
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: shop/web.yaml, line: 13}
    - {severity: warning, mentions: [remote]}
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
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: web
                  image: example.com/web:1
    run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        has: ["0 errors, 1 warning", "Not checked:", "1 remote base"]
