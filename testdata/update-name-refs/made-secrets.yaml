about: An entry renames a Secret that only an ExternalSecret or a Certificate stands for; the makers keep their own names.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: login, to: db-login}
    - {kind: Secret, from: web, to: web-tls}
items:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: login, namespace: shop}
  spec:
    dataFrom:
    - extract: {key: login}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop}
  spec: {secretName: web}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - name: app
      image: example.com/app:1
      envFrom:
      - secretRef: {name: login}
    volumes:
    - name: web
      secret: {secretName: web}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: login, namespace: shop}
    spec:
      target: {name: db-login}
      dataFrom:
      - extract: {key: login}
  - at: 1
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop}
    spec: {secretName: web-tls}
  - at: 2
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      containers:
      - name: app
        image: example.com/app:1
        envFrom:
        - secretRef: {name: db-login}
      volumes:
      - name: web
        secret: {secretName: web-tls}
