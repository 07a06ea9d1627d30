about: A misspelled value is found among sound ones, in a text, and in a chart that renders a random value.
needs: [git, helm]
committed:
  chart/Chart.yaml: |
    {apiVersion: v2, name: shop, version: 1.0.0}
  chart/values.yaml: |
    mode: single
    image: {tag: "1"}
    limits: {}
  chart/templates/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: shop}
    data:
      seed: s{{ randAlpha 20 }}
      tag: {{ quote .Values.image.tag }}
      shards: {{ eq .Values.mode "sharded" | quote }}
      limits: {{ toJson .Values.limits | quote }}
  argocd/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: default}
      source:
        repoURL: https://git.example.com/fleet.git
        path: chart
files:
  argocd/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: default}
      source:
        repoURL: https://git.example.com/fleet.git
        path: chart
        helm:
          values: |
            mode: single
            image:
              tag: "2"
              tga: "2"
            limts:
              cpu: 1
              memory: 1Gi
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: no-effect, file: argocd/app.yaml, line: 15, mentions: [image.tga]}
    - {severity: warning, code: no-effect, file: argocd/app.yaml, line: 16, mentions: [limts.cpu, limts.memory]}
