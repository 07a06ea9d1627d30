about: Where a part of the cluster is unread, a target that the base had is still missed.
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
  cluster/mail.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: mail, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: mail
      sourceRef: {kind: OCIRepository, name: mail}
  cluster/map.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {a: b}
  cluster/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "web:1", envFrom: [{configMapRef: {name: settings}}]}]
files:
  cluster/map.yaml: null
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: missing-target, file: cluster/web.yaml, mentions: [this change removes]}
