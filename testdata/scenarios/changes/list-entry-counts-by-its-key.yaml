about: A list entry counts by its key, so a new entry at an old index is new, and the entry that it pushed down is not.
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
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
                - name: MAIL_TOKEN
                  valueFrom:
                    secretKeyRef: {name: mail-relay, key: token}
files:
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
                - name: MAIL_TOKEN
                  valueFrom:
                    secretKeyRef: {name: mail-relay, key: token}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: missing-target, file: shop/web.yaml, line: 19, mentions: [payments]}
