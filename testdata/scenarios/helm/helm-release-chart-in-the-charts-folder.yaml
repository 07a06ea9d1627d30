about: A chart that the config's charts folder holds is rendered into the release's namespace, and a finding in its template has no line.
origin: ran helm 4.2.0 and kube-apiserver 1.34
needs: [git, kustomize, helm]
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations:
        config.kubernetes.io/local-config: "true"
    spec:
      charts: [.charts]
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
  clusters/prod/namespaces.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
  clusters/prod/apps.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      name: orchard
      namespace: flux-system
    spec:
      interval: 1h
      url: https://charts.example.com
    ---
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      name: agent
      namespace: flux-system
    spec:
      interval: 10m
      chart:
        spec:
          chart: agent
          version: 1.x
          sourceRef: {kind: HelmRepository, name: orchard}
      targetNamespace: shop
  .charts/agent/Chart.yaml: |
    apiVersion: v2
    name: agent
    version: 1.4.0
  .charts/agent/templates/agent.yaml: |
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
          hostPID: true
          containers:
            - name: web
              image: example.com/web:1
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: .charts/agent/templates/agent.yaml, mentions: [shop-agent], line: null}
