about: Map references take the new name and namespace, and gain a namespace if they have none; a resource of the same name elsewhere stays.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: acme-manager
    namespace: operators
    annotations:
      internal.config.kubernetes.io/prefixes: acme-
      internal.config.kubernetes.io/previousKinds: ServiceAccount,ServiceAccount
      internal.config.kubernetes.io/previousNames: manager,manager
      internal.config.kubernetes.io/previousNamespaces: system,operators
- apiVersion: v1
  kind: Service
  metadata:
    name: acme-hook
    namespace: operators
    annotations:
      internal.config.kubernetes.io/prefixes: acme-
      internal.config.kubernetes.io/previousKinds: Service,Service
      internal.config.kubernetes.io/previousNames: hook,hook
      internal.config.kubernetes.io/previousNamespaces: system,operators
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata:
    name: acme-manager
    annotations:
      internal.config.kubernetes.io/prefixes: acme-
      internal.config.kubernetes.io/previousKinds: ClusterRoleBinding,ClusterRoleBinding
      internal.config.kubernetes.io/previousNames: manager,manager
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_,_non_namespaceable_
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
  subjects:
  - {kind: ServiceAccount, name: manager, namespace: system}
  - {kind: ServiceAccount, name: manager, namespace: billing}
  - {kind: ServiceAccount, name: manager}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: acme-checks
    annotations:
      internal.config.kubernetes.io/prefixes: acme-
      internal.config.kubernetes.io/previousKinds: ValidatingWebhookConfiguration,ValidatingWebhookConfiguration
      internal.config.kubernetes.io/previousNames: checks,checks
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_,_non_namespaceable_
  webhooks:
  - name: checks.example.com
    clientConfig: {service: {name: hook, namespace: system, path: /check}}
expect:
  exit: 0
  changed:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: acme-manager
      annotations:
        internal.config.kubernetes.io/prefixes: acme-
        internal.config.kubernetes.io/previousKinds: ClusterRoleBinding,ClusterRoleBinding
        internal.config.kubernetes.io/previousNames: manager,manager
        internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_,_non_namespaceable_
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
    subjects:
    - {kind: ServiceAccount, name: acme-manager, namespace: operators}
    - {kind: ServiceAccount, name: manager, namespace: billing}
    - {kind: ServiceAccount, name: acme-manager, namespace: operators}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata:
      name: acme-checks
      annotations:
        internal.config.kubernetes.io/prefixes: acme-
        internal.config.kubernetes.io/previousKinds: ValidatingWebhookConfiguration,ValidatingWebhookConfiguration
        internal.config.kubernetes.io/previousNames: checks,checks
        internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_,_non_namespaceable_
    webhooks:
    - name: checks.example.com
      clientConfig: {service: {name: acme-hook, namespace: operators, path: /check}}
