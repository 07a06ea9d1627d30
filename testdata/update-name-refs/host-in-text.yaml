about: A renamed Service's old name in an env value is reported.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: Service
      from: cart
      to: basket
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: cart
    namespace: shop
  spec:
    ports:
    - port: 7070
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
  spec:
    containers:
    - name: app
      image: example.com/app:1
      env:
      - name: CART_ADDR
        value: cart:7070
- apiVersion: v1
  kind: Pod
  metadata:
    name: ads
    namespace: shop
  spec:
    containers:
    - name: app
      image: example.com/app:1
      env:
      - name: TOPIC
        value: cart
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata:
      name: basket
      namespace: shop
    spec:
      ports:
      - port: 7070
  results:
  - severity: warning
    code: old-host-name
    resource: Pod/web
    mentions:
    - cart
    - basket
