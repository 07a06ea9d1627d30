about: References follow a second rename by hand, and a rename back to the first name.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: web-settings
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|ConfigMap|shop|settings'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: apps|Deployment|shop|web
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom: [{configMapRef: {name: settings}}]
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        internal.kpt.dev/upstream-identifier: apps|Deployment|shop|web
    spec:
      template:
        spec:
          containers:
          - name: app
            image: app:1
            envFrom: [{configMapRef: {name: web-settings}}]
then:
- patch:
  - resource: ConfigMap/web-settings
    merge:
      metadata: {name: storefront}
- patch: [{resource: ConfigMap/storefront, merge: {metadata: {name: settings}}}]
