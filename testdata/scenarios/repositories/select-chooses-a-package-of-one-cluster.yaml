about: A package that two clusters build differently is printed only with its cluster named.
needs: [kustomize]
files:
  clusters/prod/all.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./clusters/prod
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps
      postBuild: {substitute: {STAGE: prod}}
  clusters/test/all.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./clusters/test
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps
      postBuild: {substitute: {STAGE: test}}
  apps/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {stage: "${STAGE}"}
run: [render, --stdout, --select, '*/shop']
expect:
  exit: 1
  findings:
    - {severity: error, code: conflicting-definitions, file: apps/settings.yaml}
then:
  - run: [render, --stdout, --select, 'clusters/test:*/shop']
    expect:
      exit: 0
      stdout: {has: ['stage: test'], documents: [ConfigMap/settings]}
  - run: [check, --select, clusters/absent]
    expect:
      exit: 1
      findings:
        - {severity: error, code: no-resources}
  - run: [render, --stdout, clusters/prod]
    expect:
      exit: 0
      stdout: {documents: [Kustomization/flux-system, Kustomization/shop]}
