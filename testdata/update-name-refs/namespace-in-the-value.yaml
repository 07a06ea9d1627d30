about: A value NAMESPACE/NAME follows a move and keeps its form, and a bare name stays bare.
items:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    name: serving
    namespace: operators
    annotations:
      internal.kpt.dev/upstream-identifier: 'cert-manager.io|Certificate|system|cert'
- apiVersion: v1
  kind: Secret
  metadata:
    name: staff
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|shop|users'
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: checks
    annotations:
      cert-manager.io/inject-ca-from: system/cert
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: web
    namespace: shop
    annotations:
      nginx.ingress.kubernetes.io/proxy-ssl-secret: users
      ingress.kubernetes.io/auth-secret: shop/users
expect:
  exit: 0
  changed:
  - at: 2
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata:
      name: checks
      annotations:
        cert-manager.io/inject-ca-from: operators/serving
  - at: 3
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
      annotations:
        nginx.ingress.kubernetes.io/proxy-ssl-secret: staff
        ingress.kubernetes.io/auth-secret: shop/users
