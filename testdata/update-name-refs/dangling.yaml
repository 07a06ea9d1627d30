about: Missing targets are reported with the nearest name; optional ones, stubs and what the cluster makes are not.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec: {dangling: warning}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
- apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: shop
    annotations: {config.kubernetes.io/local-config: 'true'}
- apiVersion: v1
  kind: Secret
  metadata: {name: token, namespace: blog}
- apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop}
  spec: {selfSigned: {}}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
        - name: app
          image: app:1
          envFrom:
          - {configMapRef: {name: setings}}
          - {configMapRef: {name: extras, optional: true}}
          - {secretRef: {name: login}}
        serviceAccountName: default
        volumes:
        - {name: tls, secret: {secretName: web-tls}}
        - {name: token, secret: {secretName: token}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: staff, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
  subjects: [{kind: Group, name: staff}]
expect:
  exit: 0
  results:
  - severity: warning
    code: missing-target
    resource: Deployment/web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [setings, settings]
  - severity: warning
    code: missing-target
    resource: Deployment/web
    field: spec.template.spec.volumes[1].secret.secretName
    mentions: [Secret, token]
