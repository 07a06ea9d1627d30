about: The list names each package with its path, and the summary counts the resources, packages and clusters that were checked.
needs: [kustomize]
files:
  clusters/east/flux-system.yaml: |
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
      path: ./clusters/east
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop-east
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/web
      targetNamespace: shop
  clusters/west/flux-system.yaml: |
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
      path: ./clusters/west
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop-west
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/web
      targetNamespace: shop
  apps/web/web.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
    ---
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
            - name: web
              image: example.com/web:1
              envFrom:
                - configMapRef: {name: settings}
run: [list, --format, json]
expect:
  exit: 0
  stdout:
    has:
      - "\"cluster\""
      - "\"package\""
      - "\"source\""
      - "\"path\""
      - "\"namespace\""
      - "\"resources\""
      - "\"unread\""
      - Kustomization/flux-system/flux-system
      - Kustomization/flux-system/shop-east
      - Kustomization/flux-system/shop-west
      - apps/web
then:
  - run: [list]
    expect:
      exit: 0
      stdout:
        has: [Kustomization/flux-system/shop-east, Kustomization/flux-system/shop-west]
  - run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        has: ["0 errors, 0 warnings", Checked 10 resources in 4 packages of 2 clusters]
