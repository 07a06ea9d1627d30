about: The Applications that a chart renders are followed, and share the cluster of their parent under either of its names.
origin: ran Argo CD 3.4.3 and kube-apiserver 1.34
needs: [git, helm]
files:
  argocd/root.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: root
      namespace: argocd
    spec:
      project: default
      destination:
        name: in-cluster
        namespace: argocd
      source:
        repoURL: https://git.example.com/orchard.git
        targetRevision: HEAD
        path: charts/apps
        helm:
          valuesObject: {apps: [web]}
  charts/apps/Chart.yaml: |
    apiVersion: v2
    name: apps
    version: 1.0.0
  charts/apps/values.yaml: |
    apps: []
  charts/apps/templates/apps.yaml: |
    {{- range .Values.apps }}
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: {{ . }}
      namespace: argocd
    spec:
      project: default
      destination:
        server: https://kubernetes.default.svc
        namespace: shop
      source:
        repoURL: https://git.example.com/orchard.git
        targetRevision: HEAD
        path: apps/{{ . }}
    {{- end }}
  charts/apps/templates/namespaces.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: argocd
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
  apps/web/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          hostNetwork: true
          containers:
            - name: web
              image: example.com/web:1
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: apps/web/web.yaml, line: 12}
  stdout:
    has: [Application/argocd/web]
