about: Deleting a Secret gives a new finding in the unchanged file that refers to it.
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/payments.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: payments
      namespace: shop
    stringData:
      token: sample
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
              env:
                - name: PAY_TOKEN
                  valueFrom:
                    secretKeyRef: {name: payments, key: token}
files:
  shop/payments.yaml: null
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: missing-target, file: shop/web.yaml, mentions: [payments]}
