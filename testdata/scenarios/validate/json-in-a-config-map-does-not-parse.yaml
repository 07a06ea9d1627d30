about: A ConfigMap entry named .json that does not parse gets a warning at the faulty line.
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      options.json: |
        {
          "colour": "green",
          "retries": three,
          "currency": "EUR"
        }
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: shop/settings.yaml, line: 10, mentions: [options.json]}
