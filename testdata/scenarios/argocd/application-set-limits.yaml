about: An ApplicationSet that gives too many Applications or too much text is refused, and a template cannot run without end.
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
        - matrix:
            generators:
              - list: {elements: [{id: a}]}
              - matrix:
                  generators:
                    - {list: {elementsYaml: "[{{ range until 200 }}{b: {{ . }} },{{ end }}]"}}
                    - {list: {elementsYaml: "[{{ range until 200 }}{c: {{ . }} },{{ end }}]"}}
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
    - {severity: error, code: invalid-application, file: argocd/set.yaml, line: 7, mentions: ["10000 Applications"]}
then:
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - list: {elements: [{id: a}]}
          template:
            metadata:
              name: '{{ range 100 }}{{ repeat 1000000 "a" }}{{ end }}'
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
        - {severity: error, code: invalid-application, file: argocd/set.yaml, line: 8, mentions: ["64 MiB"]}
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - list: {elements: [{id: a}]}
          template:
            metadata:
              name: '{{ $a := "a" }}{{ range 100 }}{{ $a = print $a $a }}{{ end }}'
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
        - {severity: warning, code: unread-source, file: argocd/set.yaml, mentions: [too large]}
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - list: {elements: [{id: a}]}
          template:
            metadata:
              name: '{{ range 999999999999 }}{{ end }}'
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
        - {severity: warning, code: unread-source, file: argocd/set.yaml}
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: apps, namespace: argocd}
        spec:
          goTemplate: true
          generators:
            - list: {elements: [{id: a}]}
          template:
            metadata:
              name: '{{ define "a" }}{{ template "a" }}{{ end }}'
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
        - {severity: warning, code: unread-source, file: argocd/set.yaml, mentions: [calls another]}
