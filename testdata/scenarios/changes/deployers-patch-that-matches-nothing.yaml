about: A Flux Kustomization's patch or image that matches nothing gets a warning.
needs: [git, kustomize]
committed:
  cluster/root.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: cluster
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: flux-system}}
  cluster/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: shop
      sourceRef: {kind: GitRepository, name: flux-system}
  shop/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: shop}
    data: {colour: green}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "web:1"}]
files:
  cluster/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: shop
      sourceRef: {kind: GitRepository, name: flux-system}
      patches:
        - target: {kind: Configmap}
          patch: |
            - {op: add, path: /data/colour, value: red}
      images:
        - {name: wbe, newTag: "2"}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: no-effect, file: cluster/shop.yaml, mentions: [patches]}
    - {severity: warning, code: no-effect, file: cluster/shop.yaml, line: 13, mentions: [newTag]}
then:
  - files:
      cluster/shop.yaml: |
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: shop, namespace: flux-system}
        spec:
          interval: 1m
          prune: true
          path: shop
          sourceRef: {kind: GitRepository, name: flux-system}
          patches:
            - target: {kind: ConfigMap}
              patch: |
                - {op: add, path: /data/colour, value: red}
          images:
            - {name: web, newTag: "2"}
    run: [check, --base, main]
    expect:
      exit: 0
