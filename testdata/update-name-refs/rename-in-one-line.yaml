about: Scalar options rename the resource and its references, in one namespace; a Secret of that name stays.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: function-input}
  data: {kind: ConfigMap, from: settings, to: storefront, namespace: shop}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: settings, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: blog}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: settings}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: posts, namespace: blog}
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
  - at: 0
    apiVersion: v1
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
            envFrom: [{configMapRef: {name: storefront}}, {secretRef: {name: settings}}]
