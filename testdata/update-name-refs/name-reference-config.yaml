about: kustomize's nameReference configuration adds list, scalar and map references, and creates nothing.
origin: ran kustomize 5.8.1
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    nameReference:
    - kind: Secret
      version: v1
      fieldSpecs:
      - {kind: Backup, group: example.com, path: spec/keys}
      - {kind: Backup, path: 'spec/steps[]/login', create: true}
    - kind: Vault
      group: example.com
      fieldSpecs: [{kind: Backup, path: spec/vault}]
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-key
    namespace: db
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: key
      internal.config.kubernetes.io/previousNamespaces: db
- apiVersion: example.com/v1
  kind: Vault
  metadata:
    name: eu-cold
    namespace: db
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Vault
      internal.config.kubernetes.io/previousNames: cold
      internal.config.kubernetes.io/previousNamespaces: db
- apiVersion: example.com/v1
  kind: Backup
  metadata:
    name: eu-nightly
    namespace: db
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Backup
      internal.config.kubernetes.io/previousNames: nightly
      internal.config.kubernetes.io/previousNamespaces: db
  spec:
    keys: [key, outside]
    steps: [{login: key, run: dump}, {run: key}]
    vault: {name: cold}
- apiVersion: example.com/v1
  kind: Restore
  metadata:
    name: eu-drill
    namespace: db
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Restore
      internal.config.kubernetes.io/previousNames: drill
      internal.config.kubernetes.io/previousNamespaces: db
  spec: {keys: [key]}
expect:
  exit: 0
  changed:
  - apiVersion: example.com/v1
    kind: Backup
    metadata:
      name: eu-nightly
      namespace: db
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Backup
        internal.config.kubernetes.io/previousNames: nightly
        internal.config.kubernetes.io/previousNamespaces: db
    spec:
      keys: [eu-key, outside]
      steps: [{login: eu-key, run: dump}, {run: key}]
      vault: {name: eu-cold, namespace: db}
