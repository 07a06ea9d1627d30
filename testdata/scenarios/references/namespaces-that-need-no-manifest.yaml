about: The server's own Namespaces are never missing, and nor is any in a cluster that creates none.
files:
  shop/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: cheap
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: notice
      namespace: default
    data:
      text: welcome
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: resolver
      namespace: kube-system
    data:
      zone: example.com
run: [check]
expect:
  exit: 0
then:
  - files:
      shop/namespace.yaml: |
        apiVersion: v1
        kind: Namespace
        metadata:
          name: shop
    run: [check]
    expect:
      exit: 0
