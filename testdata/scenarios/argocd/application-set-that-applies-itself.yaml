about: An ApplicationSet that one of its Applications applies is expanded once, into the cluster that holds it.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  apps/argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: apps, namespace: argocd}
    spec:
      goTemplate: true
      generators:
        - git: {repoURL: 'https://git.example.com/orchard.git', revision: HEAD, directories: [{path: apps/*}]}
      template:
        metadata:
          name: '{{ .path.basename }}'
        spec:
          project: default
          destination: {name: hub, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: '{{ .path.path }}'
run: [check, --format, text]
expect: {exit: 0, stdout: {has: ["2 resources in 2 packages of 1 cluster"]}}
