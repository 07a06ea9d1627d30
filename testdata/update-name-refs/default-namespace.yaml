about: A Pod with no namespace is in the default one that the option names.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: ConfigMap
      from: old
      to: new
    defaultNamespace: shop
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: old
    namespace: shop
  data:
    a: b
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
    - name: app
      image: example.com/app:1
      envFrom:
      - configMapRef:
          name: old
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: new
      namespace: shop
    data:
      a: b
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
      - name: app
        image: example.com/app:1
        envFrom:
        - configMapRef:
            name: new
