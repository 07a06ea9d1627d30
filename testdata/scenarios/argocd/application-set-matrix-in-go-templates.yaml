about: A matrix makes an Application for each pair, its second generator may use the first one's parameters, and Go templates have their functions.
origin: ran Argo CD 3.4.3
needs: [git, helm]
files:
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata:
      name: apps
      namespace: argocd
    spec:
      goTemplate: true
      generators:
        - matrix:
            generators:
              - list:
                  elements:
                    - {stage: prod, size: large}
                    - {stage: staging, size: ""}
              - git:
                  repoURL: https://git.example.com/orchard.git
                  revision: HEAD
                  files:
                    - path: "envs/{{ .stage }}/*.yaml"
      template:
        metadata:
          name: "{{ .app.name | lower }}-{{ .stage }}"
        spec:
          project: default
          destination:
            name: in-cluster
            namespace: shop
          source:
            repoURL: https://git.example.com/orchard.git
            targetRevision: HEAD
            path: charts/web
            helm:
              parameters:
                - name: size
                  value: '{{ .size | default "small" }}'
                - name: team
                  value: "{{ if .app.public }}sales{{ else }}office{{ end }}"
  envs/prod/web.yaml: |
    app: {name: Web, public: true}
  envs/prod/cart.yaml: |
    app: {name: Cart, public: false}
  envs/staging/web.yaml: |
    app: {name: Web, public: false}
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/values.yaml: |
    size: chart
    team: chart
  charts/web/templates/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}-settings
    data:
      size: size-from-{{ .Values.size | default "nowhere" }}
      team: team-from-{{ .Values.team | default "nowhere" }}
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [list, --format, json]
    expect:
      exit: 0
      stdout:
        has: [Application/argocd/web-prod, Application/argocd/cart-prod, Application/argocd/web-staging]
        lacks: [cart-staging]
  - run: [render, --stdout, --select, Application/argocd/web-prod]
    expect:
      exit: 0
      findings: []
      stdout:
        has: [size-from-large, team-from-sales]
  - run: [render, --stdout, --select, Application/argocd/web-staging]
    expect:
      exit: 0
      findings: []
      stdout:
        has: [size-from-small, team-from-office]
