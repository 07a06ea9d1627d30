about: A key is not missing if it is optional, is in stringData or binaryData, or is merged in by an overlay.
needs: [kustomize]
files:
  base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [data.yaml, web.yaml]
    configMapGenerator:
      - name: settings
        literals: [colour=green]
  base/data.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: payments
    data:
      account: c2FtcGxl
    stringData:
      token: sample
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: pictures
    binaryData:
      logo.png: c2FtcGxl
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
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
              env:
                - name: TOKEN
                  valueFrom:
                    secretKeyRef: {name: payments, key: token}
                - name: CURRENCY
                  valueFrom:
                    configMapKeyRef: {name: settings, key: currency}
                - name: BANNER
                  valueFrom:
                    configMapKeyRef: {name: settings, key: banner, optional: true}
          volumes:
            - name: pictures
              configMap:
                name: pictures
                items:
                  - {key: logo.png, path: logo.png}
  prod/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namespace: shop
    resources: [../base]
    configMapGenerator:
      - name: settings
        behavior: merge
        literals: [currency=EUR]
run: [check]
expect:
  exit: 0
