about: A generator that needs a network, or a function that preadmit lacks, is unread, and the others are expanded.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: apps, namespace: argocd}
    spec:
      goTemplate: true
      generators:
        - list: {elements: [{id: web}]}
        - pullRequest: {github: {owner: orchard, repo: shop}}
      template:
        metadata:
          name: '{{ .id }}'
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: 'apps/web'
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-source, file: argocd/set.yaml, line: 8, mentions: [pullRequest]}
then:
  - run: [list, --format, json]
    expect: {exit: 0, stdout: {has: [Application/argocd/web]}}
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - list: {elements: [{id: web}]}
          template:
            metadata:
              name: '{{ randAlpha 5 }}'
            spec:
              project: default
              destination: {name: in-cluster, namespace: shop}
              source:
                repoURL: https://git.example.com/orchard.git
                path: 'apps/web'
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-source, file: argocd/set.yaml, mentions: [randAlpha]}
