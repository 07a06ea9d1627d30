about: Fields of GKE, Argo, KEDA and cert-manager are followed, and values that need no target do not dangle.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: Service
      from: web
      to: new-web
    - kind: Deployment
      from: app
      to: new-app
    - kind: DestinationRule
      from: subsets
      to: new-subsets
    - kind: Gateway
      from: edge
      to: new-edge
    - kind: FrontendConfig
      from: https
      to: new-https
    - kind: ManagedCertificate
      from: cert
      to: new-cert
    - kind: AppProject
      from: retail
      to: new-retail
    dangling: error
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: web
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app
  spec:
    template:
      spec:
        subdomain: web
- apiVersion: networking.istio.io/v1
  kind: DestinationRule
  metadata:
    name: subsets
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata:
    name: shop
  spec:
    strategy:
      canary:
        pingPong:
          pingService: web
        trafficRouting:
          alb:
            rootService: web
          istio:
            destinationRule:
              name: subsets
- apiVersion: http.keda.sh/v1alpha1
  kind: HTTPScaledObject
  metadata:
    name: shop
  spec:
    scaleTargetRef:
      name: app
      service: web
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    name: edge
- apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata:
    name: acme
  spec:
    acme:
      solvers:
      - http01:
          gatewayHTTPRoute:
            parentRefs:
            - name: edge
- apiVersion: networking.gke.io/v1beta1
  kind: FrontendConfig
  metadata:
    name: https
- apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata:
    name: cert
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
    annotations:
      networking.gke.io/v1beta1.FrontendConfig: https
      networking.gke.io/managed-certificates: cert
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    name: retail
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: shop
  spec:
    project: retail
- apiVersion: example.com/v1
  kind: Application
  metadata:
    name: other
  spec:
    project: retail
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: plain
  spec:
    project: default
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata:
    name: many
  spec:
    template:
      spec:
        project: '{{team}}'
- apiVersion: v1
  kind: Pod
  metadata:
    name: lone
  spec:
    subdomain: nowhere
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: two
    annotations:
      networking.gke.io/managed-certificates: one,two
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata:
      name: new-web
  - at: 1
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: new-app
    spec:
      template:
        spec:
          subdomain: new-web
  - at: 2
    apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata:
      name: new-subsets
  - at: 3
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata:
      name: shop
    spec:
      strategy:
        canary:
          pingPong:
            pingService: new-web
          trafficRouting:
            alb:
              rootService: new-web
            istio:
              destinationRule:
                name: new-subsets
  - at: 4
    apiVersion: http.keda.sh/v1alpha1
    kind: HTTPScaledObject
    metadata:
      name: shop
    spec:
      scaleTargetRef:
        name: new-app
        service: new-web
  - at: 5
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata:
      name: new-edge
  - at: 6
    apiVersion: cert-manager.io/v1
    kind: Issuer
    metadata:
      name: acme
    spec:
      acme:
        solvers:
        - http01:
            gatewayHTTPRoute:
              parentRefs:
              - name: new-edge
  - at: 7
    apiVersion: networking.gke.io/v1beta1
    kind: FrontendConfig
    metadata:
      name: new-https
  - at: 8
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    metadata:
      name: new-cert
  - at: 9
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: shop
      annotations:
        networking.gke.io/v1beta1.FrontendConfig: new-https
        networking.gke.io/managed-certificates: new-cert
  - at: 10
    apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata:
      name: new-retail
  - at: 11
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop
    spec:
      project: new-retail
