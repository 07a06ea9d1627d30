about: A finding that the base had is not new when its resource moves to another file and line.
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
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
          hostNetwork: true
files:
  shop/web.yaml: null
  shop/workloads.yaml: |
    # The front of the shop.
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cart
      namespace: shop
    spec:
      selector:
        matchLabels: {app: cart}
      template:
        metadata:
          labels: {app: cart}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/cart:1.4
    ---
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
          hostNetwork: true
run: [check, --base, main]
expect:
  exit: 0
then:
  - run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: pod-security, file: shop/workloads.yaml, mentions: [hostNetwork]}
