about: A diff leaves out what differs between two renders of one chart, and shows what the change did.
origin: ran helm 4.2.0
needs: [git, helm]
committed:
  chart/Chart.yaml: |
    apiVersion: v2
    name: shop
    version: 1.0.0
  chart/values.yaml: |
    price: cheap
  chart/templates/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
    data:
      apple: {{ .Values.price }}
  chart/templates/seed.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: session-seed
    data:
      seed: minted-{{ randAlpha 24 }}
files:
  chart/values.yaml: |
    price: dear
run: [diff, --format, text]
expect:
  exit: 0
  stdout:
    has: [prices, cheap, dear]
    lacks: [minted-]
