about: What the cluster or a controller makes is not dangling, but only in the namespace that asks for it.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    dangling: error
items:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: api, namespace: shop}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop}
  spec: {target: {name: db-login}}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: acme}
  spec: {acme: {privateKeySecretRef: {name: acme-key}}}
- apiVersion: example.com/v1
  kind: Database
  metadata: {name: orders, namespace: shop}
  status: {binding: {name: orders}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    priorityClassName: system-node-critical
    imagePullSecrets: [{name: api}, {name: db-login}, {name: orders}, {name: db}]
    volumes:
    - configMap: {name: kube-root-ca.crt}
    - secret: {secretName: extra, optional: true}
- apiVersion: v1
  kind: Pod
  metadata: {name: posts, namespace: blog}
  spec:
    imagePullSecrets: [{name: api}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: reader, namespace: shop}
  rules: [{resourceNames: [anything]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: auth, namespace: kube-system}
  roleRef: {kind: Role, name: extension-apiserver-authentication-reader}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: auth}
  roleRef: {kind: ClusterRole, name: 'system:auth-delegator'}
expect:
  exit: 1
  results:
  - {severity: error, code: missing-target, resource: Pod/web, field: 'spec.imagePullSecrets[3].name'}
  - {severity: error, code: missing-target, resource: Pod/posts, mentions: [Secret, api, blog]}
