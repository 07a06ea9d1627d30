about: Later sources of variables win and inline ones beat all, and defaults, escapes and exempt resources work as in Flux.
origin: ran flux 2.8.8
needs: [kustomize]
files:
  clusters/prod/flux-system.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/orchard.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./clusters/prod
  clusters/prod/variables.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: common
      namespace: flux-system
    data:
      ZONE: common
      TIER: common
      TEAM: common
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prod
      namespace: flux-system
    data:
      TIER: prod
      TEAM: prod
  clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/web
      postBuild:
        substitute: {TEAM: inline, REPLICAS: "3"}
        substituteFrom:
          - {kind: ConfigMap, name: common}
          - {kind: ConfigMap, name: prod}
  apps/web/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: ${REPLICAS}
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: web
              image: example.com/web:1
  apps/web/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      zone: zone-${ZONE}
      tier: tier-${TIER}
      team: team-${TEAM^^}
      size: size-${SIZE:=small}
      escaped: keep-$${ZONE}
      bare: keep-$TIER
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: script
      namespace: shop
      annotations:
        kustomize.toolkit.fluxcd.io/substitute: disabled
    data:
      run: echo ${GREETING}
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [render, --stdout, --select, Kustomization/flux-system/shop]
    expect:
      exit: 0
      findings: []
      stdout:
        has:
          - "replicas: 3"
          - zone-common
          - tier-prod
          - team-INLINE
          - size-small
          - "keep-${ZONE}"
          - "keep-$TIER"
          - "echo ${GREETING}"
