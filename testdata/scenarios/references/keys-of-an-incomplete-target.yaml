about: No key is missing from a Secret that is only a stub in the context, or whose keys an operator fetches.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      context: [live]
  live/payments.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: payments
      namespace: shop
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/mail.yaml: |
    apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata:
      name: safe
      namespace: shop
    spec:
      provider:
        gcpsm: {projectID: orchard-prod}
    ---
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata:
      name: mail-relay
      namespace: shop
    spec:
      secretStoreRef: {kind: SecretStore, name: safe}
      target: {name: mail-relay}
      dataFrom:
        - extract: {key: mail}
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
run: [check, shop]
expect:
  exit: 0
