about: A new name with a placeholder is left for a later tool to fill in.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: cart, to: 'cart-${ENV}'}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: shop}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: 'cart-${ENV}', namespace: shop}
