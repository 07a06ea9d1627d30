about: Charts that are not at hand get a warning, are counted in the summary, are listed so that a script can pull them, and are never printed as empty.
needs: [git, kustomize]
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
  clusters/prod/apps.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      name: orchard
      namespace: flux-system
    spec:
      interval: 1h
      url: https://charts.example.com
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: cache
      namespace: flux-system
    spec:
      interval: 10m
      chart:
        spec:
          chart: pantry
          version: 3.2.1
          sourceRef: {kind: HelmRepository, name: orchard}
      targetNamespace: shop
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: queue
      namespace: flux-system
    spec:
      interval: 10m
      chart:
        spec:
          chart: conveyor
          version: 4.5.6
          sourceRef: {kind: HelmRepository, name: orchard}
      targetNamespace: shop
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, mentions: [chart]}
then:
  - run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        has: ["0 errors, 1 warning", "Not checked:", "2 charts"]
  - run: [list, --format, json]
    expect:
      exit: 0
      stdout:
        has:
          - HelmRelease/flux-system/cache
          - "\"unread\""
          - pantry
          - "3.2.1"
          - conveyor
          - "4.5.6"
          - "https://charts.example.com"
  - run: [render, --stdout, --select, HelmRelease/flux-system/cache]
    expect:
      exit: 1
      findings:
        - {severity: error}
      more: true
