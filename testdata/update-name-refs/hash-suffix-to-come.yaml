about: A Rollout follows a generated ConfigMap's prefix, with a warning that kustomize will not give it the hash.
origin: input captured from kustomize 5.8.1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata:
    name: eu-web
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Rollout
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: |
        group: argoproj.io
        kind: Rollout
        name: eu-web
        version: v1alpha1
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: eu-worker
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Deployment
      internal.config.kubernetes.io/previousNames: worker
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: |
        group: apps
        kind: Deployment
        name: eu-worker
        version: v1
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: eu-settings
    annotations:
      internal.config.kubernetes.io/needsHashSuffix: enabled
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: |
        kind: ConfigMap
        name: eu-settings
        version: v1
  data: {MODE: live}
expect:
  exit: 0
  changed:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata:
      name: eu-web
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Rollout
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: default
        kustomize.config.k8s.io/id: |
          group: argoproj.io
          kind: Rollout
          name: eu-web
          version: v1alpha1
    spec:
      template:
        spec:
          containers:
          - name: app
            envFrom: [{configMapRef: {name: eu-settings}}]
            image: app:1
  results:
  - severity: warning
    code: hash-not-followed
    resource: Rollout/eu-web
    field: spec.template.spec.containers[0].envFrom[0].configMapRef.name
    mentions: [eu-settings, configurations]
