about: Every resource's metadata has the same fields, so a misspelled one is wrong without any CRD.
files:
  app/base.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namesapce: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/orchard.git
      ref: {branch: main}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/base.yaml, mentions: [namesapce]}
