about: What Argo CD or Flux delivers to another cluster or namespace does not mean the resources beside it.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: login, to: db-login}
    - {kind: Service, from: cart, to: basket}
    - {kind: Deployment, from: web, to: storefront}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: ops}
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: ops}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: ops}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: east, namespace: ops}
  spec:
    destination: {name: east, namespace: ops}
    source:
      helm:
        valuesObject:
          upstream: cart.ops.svc
          envFrom:
          - secretRef: {name: login}
    ignoreDifferences:
    - {group: apps, kind: Deployment, name: web}
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: blog, namespace: ops}
  spec:
    targetNamespace: blog
    values:
      existingSecret: login
      template:
        spec:
          containers:
          - name: app
            envFrom:
            - secretRef: {name: login}
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: here, namespace: ops}
  spec:
    values:
      service: {name: cart, port: 80}
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: west, namespace: ops}
  spec:
    kubeConfig:
      secretRef: {name: west}
    healthChecks:
    - {apiVersion: apps/v1, kind: Deployment, name: web, namespace: ops}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: ops}
  - at: 1
    apiVersion: v1
    kind: Service
    metadata: {name: basket, namespace: ops}
  - at: 2
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, namespace: ops}
