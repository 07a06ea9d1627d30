about: A HelmRelease's values beat its valuesFrom, later entries beat earlier ones, and all beat the chart's.
origin: ran helm 4.2.0
needs: [git, kustomize, helm]
files:
  clusters/prod/flux-system.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/orchard.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./clusters/prod
  clusters/prod/values.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: first
      namespace: flux-system
    data:
      values.yaml: |
        tier: first
        team: first
        size: first
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: second
      namespace: flux-system
    data:
      prod.yaml: |
        team: second
        size: second
  clusters/prod/apps.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: web
      namespace: flux-system
    spec:
      interval: 10m
      chart:
        spec:
          chart: ./charts/web
          sourceRef: {kind: GitRepository, name: flux-system}
      targetNamespace: shop
      valuesFrom:
        - {kind: ConfigMap, name: first}
        - {kind: ConfigMap, name: second, valuesKey: prod.yaml}
      values:
        size: inline
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/values.yaml: |
    zone: chart
    tier: chart
    team: chart
    size: chart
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
run: [check]
expect:
  exit: 0
  findings: []
then:
  - run: [render, --stdout, --select, HelmRelease/flux-system/web]
    expect:
      exit: 0
      findings: []
      stdout:
        has: ["name: shop-web-settings", zone-from-chart, tier-from-first, team-from-second, size-from-inline]
