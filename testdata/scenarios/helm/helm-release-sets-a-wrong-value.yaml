about: A finding in a chart's output points at the HelmRelease's line if only that holds the value.
origin: ran helm 4.2.0 and kube-apiserver 1.34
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
      values:
        memory: 512MB
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/values.yaml: |
    memory: 128Mi
  charts/web/templates/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: {{ .Release.Name }}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: web
              image: example.com/web:1
              resources:
                limits:
                  memory: {{ .Values.memory }}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: clusters/prod/apps.yaml, line: 14, mentions: [memory]}
