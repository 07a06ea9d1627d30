about: Cloud names under Crossplane and an embedded object stay, and so does the Secret of a renamed Certificate.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: login, to: db-login}
    - {kind: ServiceAccount, from: uploader, to: sender}
    - {kind: Certificate, from: web, to: site}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: uploader, namespace: shop}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop}
  spec: {secretName: web}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop}
  spec:
    tls:
    - secretName: web
- apiVersion: secretmanager.gcp.m.upbound.io/v1beta1
  kind: SecretVersion
  metadata: {name: first, namespace: shop}
  spec:
    forProvider:
      secretRef: {name: login}
- apiVersion: cloudplatform.gcp.m.upbound.io/v1beta1
  kind: ServiceAccountKey
  metadata: {name: first, namespace: shop}
  spec:
    forProvider:
      serviceAccountRef: {name: uploader}
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: Object
  metadata: {name: remote, namespace: shop}
  spec:
    providerConfigRef: {kind: ProviderConfig, name: east}
    forProvider:
      manifest:
        apiVersion: v1
        kind: Pod
        metadata: {name: upload, namespace: shop}
        spec:
          serviceAccountName: uploader
          imagePullSecrets: [{name: login}]
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: sender, namespace: shop}
  - at: 2
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: site, namespace: shop}
    spec: {secretName: web}
