about: A long release name is cut and hashed, and Flux's labels and `commonMetadata` are added.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
    data:
      values: {{ toJson .Values | replace "\"" "" | quote }}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      releaseName: a-very-long-name-of-a-release-that-passes-the-limit-of-helm
      commonMetadata: {labels: {team: sales}}
run: [render, --stdout, --select, HelmRelease/shop/web]
expect:
  exit: 0
  stdout:
    has: ["name: a-very-long-name-of-a-release-that-passe-ea57d50af535", "helm.toolkit.fluxcd.io/name: web", "helm.toolkit.fluxcd.io/namespace: shop", "team: sales"]
