about: Deployers that make new ones without end are stopped.
needs: [kustomize]
files:
  cluster/first.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: first, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./loop
      postBuild: {substitute: {NAME: a}}
  loop/kustomization.yaml: |
    resources: [next.yaml]
  loop/next.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: '${NAME}a', namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./loop
      postBuild: {substitute: {NAME: '${NAME}a'}}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: too-many-packages, file: loop/next.yaml}
