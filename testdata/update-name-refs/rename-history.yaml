about: Entries that share a name are one history, and they repair a rename that was made by hand.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: ConfigMap, from: web-settings, to: storefront}
    - {kind: ConfigMap, from: settings, to: web-settings}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: storefront, namespace: shop}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom: [{configMapRef: {name: settings}}, {configMapRef: {name: web-settings}}]
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
          - name: app
            image: app:1
            envFrom: [{configMapRef: {name: storefront}}, {configMapRef: {name: storefront}}]
