about: A clusters generator gives each cluster Secret that it selects, and `in-cluster` if it has no selector.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  argocd/clusters.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: prod
      namespace: argocd
      labels: {argocd.argoproj.io/secret-type: cluster, stage: prod}
    stringData: {name: prod, server: 'https://prod.example.com'}
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: dev
      namespace: argocd
      labels: {argocd.argoproj.io/secret-type: cluster, stage: dev}
    stringData: {name: dev, server: 'https://dev.example.com'}
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: apps, namespace: argocd}
    spec:
      goTemplate: true
      generators:
        - clusters: {}
      template:
        metadata:
          name: '{{ .name }}'
        spec:
          project: default
          destination: {server: "{{ .server }}", namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: 'apps/web'
run: [list, --format, json]
expect:
  exit: 0
  stdout:
    has: [Application/argocd/prod, Application/argocd/dev, Application/argocd/in-cluster, "\"cluster\": \"prod\""]
then:
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - clusters: {selector: {matchLabels: {stage: prod}}}
          template:
            metadata:
              name: '{{ .name }}'
            spec:
              project: default
              destination: {server: "{{ .server }}", namespace: shop}
              source:
                repoURL: https://git.example.com/orchard.git
                path: 'apps/web'
    run: [list, --format, json]
    expect: {exit: 0, stdout: {has: [Application/argocd/prod], lacks: [argocd/dev, in-cluster]}}
  - files:
      argocd/clusters.yaml: null
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-source, file: argocd/set.yaml, line: 7, mentions: [cluster Secret]}
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
      argocd/more.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: second, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - clusters: {}
          template:
            metadata:
              name: '{{ .name }}'
            spec:
              project: default
              destination: {name: in-cluster, namespace: shop}
              source:
                repoURL: https://git.example.com/orchard.git
                path: 'apps/{{ .name }}'
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-source, file: argocd/set.yaml, line: 16, mentions: [cluster Secret]}
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - clusters: {}
          template:
            metadata:
              name: '{{ .metadata.labels.stage }}'
            spec:
              project: default
              destination: {name: in-cluster, namespace: shop}
              source:
                repoURL: https://git.example.com/orchard.git
                path: 'apps/web'
          goTemplateOptions: [missingkey=error]
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-source, file: argocd/set.yaml, line: 8, mentions: [cluster Secret]}
