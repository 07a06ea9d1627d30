about: During a build, kustomize's own fields are left to its pass; a field that it does not know is repaired.
origin: input captured from kustomize 5.8.1
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    nameReference: [{kind: ConfigMap, fieldSpecs: [{kind: Report, path: spec/layout}]}]
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: eu-settings
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ConfigMap
      internal.config.kubernetes.io/previousNames: settings
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: |
        kind: ConfigMap
        name: eu-settings
        version: v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: eu-web
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Deployment
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: |
        group: apps
        kind: Deployment
        name: eu-web
        version: v1
  spec:
    template:
      spec:
        containers:
        - name: app
          envFrom: [{configMapRef: {name: settings}}]
          image: app:1
- apiVersion: example.com/v1
  kind: Report
  metadata:
    name: eu-weekly
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Report
      internal.config.kubernetes.io/previousNames: weekly
      internal.config.kubernetes.io/previousNamespaces: default
      kustomize.config.k8s.io/id: |
        group: example.com
        kind: Report
        name: eu-weekly
        version: v1
  spec: {layout: settings}
expect:
  exit: 0
  changed:
  - apiVersion: example.com/v1
    kind: Report
    metadata:
      name: eu-weekly
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Report
        internal.config.kubernetes.io/previousNames: weekly
        internal.config.kubernetes.io/previousNamespaces: default
        kustomize.config.k8s.io/id: |
          group: example.com
          kind: Report
          name: eu-weekly
          version: v1
    spec: {layout: eu-settings}
