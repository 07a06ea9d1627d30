about: A diff leaves out a resource whose key order, quoting, comments or file changed, and exits 0 though another differs.
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: opening-hours
      namespace: shop
    data:
      monday: early
      sunday: closed
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: cheap
files:
  shop/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: dear
  shop/hours.yaml: |
    # Agreed with the staff.
    kind: ConfigMap
    apiVersion: "v1"
    data: {sunday: 'closed', monday: "early"}
    metadata: {namespace: shop, name: opening-hours}
run: [diff, --format, text]
expect:
  exit: 0
  stdout:
    has: [prices, cheap, dear]
    lacks: [opening-hours, sunday, Agreed]
