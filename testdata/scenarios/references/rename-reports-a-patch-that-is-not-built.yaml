about: A rename warns of a deployer's patch for the old name if the deployer's source is not at hand.
needs: [kustomize]
files:
  cluster/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 10m
      prune: true
      path: ./
      sourceRef: {kind: OCIRepository, name: apps}
      patches:
        - target: {kind: Deployment, name: web}
          patch: "[{op: add, path: /spec/replicas, value: 2}]"
        - target: {kind: Service, name: web}
          patch: "[{op: add, path: /spec/type, value: NodePort}]"
  apps/kustomization.yaml: |
    resources: [web.yaml]
  apps/web.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web}
run: [rename, Service, web, www]
expect:
  exit: 0
  findings:
    - {severity: warning, code: possible-reference, file: cluster/apps.yaml, line: 12}
  files:
    apps/web.yaml: {has: ["name: www"]}
