about: A message about a Secret's value names its key, and does not hold the value even to show how to quote it.
origin: ran kube-apiserver 1.34
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/till.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: till
      namespace: shop
    stringData:
      pin: 48151623
  shop/mail.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: mail-relay
      namespace: shop
    data:
      passphrase: bramble sample!
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: shop/till.yaml, line: 7, mentions: [pin]}
    - {severity: error, file: shop/mail.yaml, line: 7, mentions: [passphrase]}
  stdout:
    lacks: ["48151623", bramble sample]
  stderr:
    lacks: ["48151623", bramble sample]
