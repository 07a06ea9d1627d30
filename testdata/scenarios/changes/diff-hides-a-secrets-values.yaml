about: A diff names the keys of a Secret that changed, and shows none of its values.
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
    data:
      signing-key: Zmlyc3Qtc2FtcGxl
      account: c3RlYWR5LXZhbHVl
files:
  shop/payments.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: payments
      namespace: shop
    data:
      signing-key: b3RoZXItc2FtcGxl
      account: c3RlYWR5LXZhbHVl
  shop/mail.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: mail-relay
      namespace: shop
    stringData:
      passphrase: added-secret
run: [diff, --format, text]
expect:
  exit: 0
  stdout:
    has: [payments, signing-key, mail-relay]
    lacks: [first-sample, other-sample, steady-value, added-secret, Zmlyc3Qtc2FtcGxl, b3RoZXItc2FtcGxl, c3RlYWR5LXZhbHVl, YWRkZWQtc2VjcmV0]
  stderr:
    lacks: [first-sample, other-sample, steady-value, added-secret, Zmlyc3Qtc2FtcGxl, b3RoZXItc2FtcGxl, c3RlYWR5LXZhbHVl, YWRkZWQtc2VjcmV0]
