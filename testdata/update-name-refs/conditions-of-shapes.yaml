about: A key is followed only where it can mean one thing, and what a condition stops is pointed out.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: cart, to: basket}
    - {kind: Secret, from: login, to: db-login}
    - {kind: Bucket.s3.example.com, from: photos, to: pictures}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
- apiVersion: traefik.io/v1alpha1
  kind: TraefikService
  metadata: {name: cart, namespace: shop}
- apiVersion: s3.example.com/v1
  kind: Bucket
  metadata: {name: photos, namespace: shop}
  spec: {bucketName: photos}
- apiVersion: s3.example.com/v1
  kind: Mirror
  metadata: {name: west, namespace: shop}
  spec:
    buckets: [photos, {name: photos}, {name: photos, region: west}]
    upstream: {serviceName: cart, servicePort: 80}
    serviceRef: {name: cart}
    tracing: {serviceName: cart}
    secret: login
    secrets: [login]
- apiVersion: traefik.io/v1alpha1
  kind: IngressRoute
  metadata: {name: edge, namespace: shop}
  spec:
    routes:
    - services: [{name: cart, port: 80}, {kind: Service, name: cart}]
- apiVersion: external-secrets.io/v1
  kind: ClusterSecretStore
  metadata: {name: vault}
  spec:
    a: {secretRef: {name: login}}
    b: {secretName: login, secretNamespace: shop}
    url: http://cart/keys
    c: {bucketRef: {name: photos, namespace: shop, group: s3.example.com}}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: basket, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: shop}
  - at: 3
    apiVersion: s3.example.com/v1
    kind: Bucket
    metadata: {name: pictures, namespace: shop}
    spec: {bucketName: photos}
  - at: 4
    apiVersion: s3.example.com/v1
    kind: Mirror
    metadata: {name: west, namespace: shop}
    spec:
      buckets: [pictures, {name: pictures}, {name: photos, region: west}]
      upstream: {serviceName: basket, servicePort: 80}
      serviceRef: {name: basket}
      tracing: {serviceName: cart}
      secret: login
      secrets: [db-login]
  - at: 5
    apiVersion: traefik.io/v1alpha1
    kind: IngressRoute
    metadata: {name: edge, namespace: shop}
    spec:
      routes:
      - services: [{name: cart, port: 80}, {kind: Service, name: basket}]
  - at: 6
    apiVersion: external-secrets.io/v1
    kind: ClusterSecretStore
    metadata: {name: vault}
    spec:
      a: {secretRef: {name: login}}
      b: {secretName: db-login, secretNamespace: shop}
      url: http://cart/keys
      c: {bucketRef: {name: pictures, namespace: shop, group: s3.example.com}}
  results:
  - {severity: info, code: possible-reference, resource: Mirror/west, field: 'spec.buckets[2].name'}
  - {severity: info, code: possible-reference, resource: Mirror/west, field: 'spec.tracing.serviceName'}
  - {severity: info, code: possible-reference, resource: Mirror/west, field: 'spec.secret'}
  - {severity: info, code: possible-reference, resource: ClusterSecretStore/vault, field: 'spec.a.secretRef.name'}
  - {severity: info, code: possible-reference, resource: ClusterSecretStore/vault, field: 'spec.url'}
  - {severity: info, code: possible-reference, resource: IngressRoute/edge, field: 'spec.routes[0].services[0].name'}
