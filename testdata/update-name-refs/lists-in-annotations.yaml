about: Each name in an annotation's list, JSON or YAML follows, on a resource in a trap too.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: login, to: db-login}
    - {kind: ConfigMap, from: a, to: first}
    - {kind: ConfigMap, from: b, to: second}
    - {kind: ManagedCertificate, from: cert, to: site}
    - {kind: BackendConfig, from: slow, to: patient}
    - {kind: ClusterRole, from: reader, to: auditor}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: b, namespace: shop}
- apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: cert, namespace: shop}
- apiVersion: cloud.google.com/v1
  kind: BackendConfig
  metadata: {name: slow, namespace: shop}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: reader}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: web
    namespace: shop
    annotations:
      secret.reloader.stakater.com/reload: login
      configmap.reloader.stakater.com/reload: a, other, b
      networking.gke.io/managed-certificates: other,cert
      beta.cloud.google.com/backend-config: '{"ports": {"slow": "slow"},"default":"slow"}'
      config.kubernetes.io/depends-on: /namespaces/shop/Secret/login, rbac.authorization.k8s.io/ClusterRole/reader,/namespaces/blog/Secret/login
      config.kubernetes.io/apply-time-mutation: |
        - sourceRef: # a
            kind: ConfigMap
            name: a
          sourcePath: $.data.a
        - sourceRef: {apiVersion: v1, kind: ConfigMap, name: "b", namespace: shop}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: shop}
  - at: 1
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: first, namespace: shop}
  - at: 2
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: second, namespace: shop}
  - at: 3
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    metadata: {name: site, namespace: shop}
  - at: 4
    apiVersion: cloud.google.com/v1
    kind: BackendConfig
    metadata: {name: patient, namespace: shop}
  - at: 5
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: auditor}
  - at: 6
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: web
      namespace: shop
      annotations:
        secret.reloader.stakater.com/reload: db-login
        configmap.reloader.stakater.com/reload: first, other, second
        networking.gke.io/managed-certificates: other,site
        beta.cloud.google.com/backend-config: '{"ports": {"slow": "patient"},"default":"patient"}'
        config.kubernetes.io/depends-on: /namespaces/shop/Secret/db-login, rbac.authorization.k8s.io/ClusterRole/auditor,/namespaces/blog/Secret/login
        config.kubernetes.io/apply-time-mutation: |
          - sourceRef: # a
              kind: ConfigMap
              name: first
            sourcePath: $.data.a
          - sourceRef: {apiVersion: v1, kind: ConfigMap, name: "second", namespace: shop}
