about: An Application's parameters beat its valuesObject, which beats its value files, those of another source included.
origin: ran Argo CD 3.4.3
needs: [git, helm]
files:
  argocd/apps.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop
      namespace: argocd
    spec:
      project: default
      destination:
        name: in-cluster
        namespace: shop
      sources:
        - repoURL: https://git.example.com/orchard.git
          targetRevision: HEAD
          path: charts/web
          helm:
            valueFiles: [large.yaml, $config/envs/prod.yaml]
            valuesObject: {size: object, rank: object}
            parameters:
              - {name: rank, value: $ARGOCD_APP_NAME}
        - repoURL: https://git.example.com/orchard.git
          targetRevision: HEAD
          ref: config
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/values.yaml: |
    zone: chart
    tier: chart
    team: chart
    size: chart
    rank: chart
  charts/web/templates/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}-settings
    data:
      zone: zone-from-{{ .Values.zone | default "nowhere" }}
      tier: tier-from-{{ .Values.tier | default "nowhere" }}
      team: team-from-{{ .Values.team | default "nowhere" }}
      size: size-from-{{ .Values.size | default "nowhere" }}
      rank: rank-from-{{ .Values.rank | default "nowhere" }}
  charts/web/large.yaml: |
    tier: file
    team: file
    size: file
    rank: file
  envs/prod.yaml: |
    team: ref
    size: ref
    rank: ref
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [render, --stdout, --select, Application/argocd/shop]
    expect:
      exit: 0
      findings: []
      stdout:
        has:
          - "name: shop-settings"
          - zone-from-chart
          - tier-from-file
          - team-from-ref
          - size-from-object
          - rank-from-shop
