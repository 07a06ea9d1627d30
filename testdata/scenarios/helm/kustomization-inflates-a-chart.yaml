about: A kustomization's `helmCharts` are built from its `charts/` or the config's folders, and patched.
needs: [git, kustomize, helm]
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {charts: [pulled]}
  pulled/agent/Chart.yaml: |
    apiVersion: v2
    name: agent
    version: 1.4.0
  pulled/agent/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: {{ .Values.debug }}
  app/charts/other/Chart.yaml: |
    apiVersion: v2
    name: other
    version: 1.0.0
  app/charts/other/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: other
    spec:
      containers: [{name: web, image: example.com/web}]
      hostIPC: true
  app/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
  app/values.yaml: |
    debug: true
  app/kustomization.yaml: |
    namespace: shop
    resources: [shop.yaml]
    helmCharts:
      - {name: agent, version: 1.4.0, repo: 'https://charts.example.com', valuesFile: values.yaml}
      - {name: other}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: app/values.yaml, line: 1}
    - {severity: error, code: pod-security, file: app/charts/other/templates/all.yaml}
then:
  - files:
      app/values.yaml: null
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: app/kustomization.yaml, line: 4, mentions: [values.yaml]}
        - {severity: error, code: pod-security, file: app/charts/other/templates/all.yaml}
