about: An error in a generated Application is on its template's line.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  apps/cart/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: cart}
    data: {colour: blue}
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: apps, namespace: argocd}
    spec:
      goTemplate: true
      generators:
        - list: {elements: [{id: web}, {id: cart}, {id: absent}]}
      template:
        metadata:
          name: '{{ .id }}'
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: 'apps/{{ .id }}'
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: missing-path, file: argocd/set.yaml, line: 16, mentions: [apps/absent]}
then:
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - list: {elements: [{id: web}, {id: web}]}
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
      exit: 1
      findings:
        - {severity: error, code: invalid-application, file: argocd/set.yaml, line: 10, mentions: [several]}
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
              name: '{{ .id '
            spec:
              project: default
              destination: {name: in-cluster, namespace: shop}
              source:
                repoURL: https://git.example.com/orchard.git
                path: 'apps/web'
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-application, file: argocd/set.yaml, line: 8, mentions: [parsed]}
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - lists: {elements: []}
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
      exit: 1
      findings:
        - {severity: error, code: invalid-application, file: argocd/set.yaml, line: 7, mentions: [lists]}
