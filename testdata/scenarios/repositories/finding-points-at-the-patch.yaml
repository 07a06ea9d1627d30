about: A finding points at the patch that set the value, and at the base for a value that no patch set.
origin: ran kustomize 5.8.1 and kube-apiserver 1.34
needs: [kustomize]
files:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - shop.yaml
  base/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
    ---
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
          hostNetwork: false
          containers:
            - name: web
              image: example.com/web:1
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cart
      namespace: shop
    spec:
      selector:
        matchLabels: {app: cart}
      template:
        metadata:
          labels: {app: cart}
        spec:
          hostPID: true
          containers:
            - name: web
              image: example.com/web:1
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - ../base
    patches:
      - path: web.yaml
      - path: cart.yaml
  prod/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      template:
        spec:
          hostNetwork: true
  prod/cart.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cart
      namespace: shop
    spec:
      replicas: 3
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: prod/web.yaml, line: 9}
    - {severity: error, code: pod-security, file: base/shop.yaml, line: 37}
