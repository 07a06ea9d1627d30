about: The kind beside a name picks the target, and the row gives the default.
items:
- apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata:
    name: team-ca
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: cert-manager.io|Issuer|shop|ca
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata:
    name: fleet-ca
    annotations:
      internal.kpt.dev/upstream-identifier: cert-manager.io|ClusterIssuer|default|ca
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata:
    name: storefront
    namespace: shop
    annotations:
      internal.kpt.dev/upstream-identifier: argoproj.io|Rollout|shop|web
  spec: {template: {spec: {containers: [{name: app, image: 'app:1'}]}}}
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    name: monorepo
    namespace: flux-system
    annotations:
      internal.kpt.dev/upstream-identifier: source.toolkit.fluxcd.io|GitRepository|flux-system|apps
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: inner, namespace: shop}
  spec: {secretName: inner-tls, issuerRef: {name: ca}}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: outer, namespace: shop}
  spec: {secretName: outer-tls, issuerRef: {kind: ClusterIssuer, name: ca}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 4
    scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web}
- apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {name: web}}
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: apps, namespace: shop}
  spec: {sourceRef: {kind: GitRepository, name: apps, namespace: flux-system}}
expect:
  exit: 0
  changed:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: inner, namespace: shop}
    spec: {secretName: inner-tls, issuerRef: {name: team-ca}}
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: outer, namespace: shop}
    spec:
      secretName: outer-tls
      issuerRef: {kind: ClusterIssuer, name: fleet-ca}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web, namespace: shop}
    spec:
      maxReplicas: 4
      scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: storefront}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: shop}
    spec:
      sourceRef: {kind: GitRepository, name: monorepo, namespace: flux-system}
