about: A repeated env name is a warning where the applier is unknown, and an error under Flux.
origin: ran create and server-side apply on kube-apiserver 1.34
needs: [kustomize]
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              env:
                - {name: COLOUR, value: green}
                - {name: CURRENCY, value: EUR}
                - {name: COLOUR, value: red}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: shop/web.yaml, mentions: [COLOUR]}
then:
  - files:
      cluster/flux.yaml: |
        apiVersion: v1
        kind: Namespace
        metadata:
          name: flux-system
        ---
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: GitRepository
        metadata:
          name: flux-system
          namespace: flux-system
        spec:
          interval: 1m
          url: https://git.example.com/fleet.git
          ref: {branch: main}
        ---
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata:
          name: shop
          namespace: flux-system
        spec:
          interval: 10m
          prune: true
          path: ./shop
          sourceRef: {kind: GitRepository, name: flux-system}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, file: shop/web.yaml, mentions: [COLOUR]}
