about: A Secret's value stays hidden where a chart copies it, and so does an inline value that a chart makes a Secret of.
needs: [git, kustomize, helm]
committed:
  cluster/root.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      path: cluster
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    {apiVersion: v1, kind: Namespace, metadata: {name: flux-system}}
  chart/Chart.yaml: |
    {apiVersion: v2, name: shop, version: 1.0.0}
  chart/templates/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: shop}
    data: {url: "db?token={{ .Values.token }}"}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: login}
    data: {word: "{{ b64enc .Values.word }}"}
  cluster/secret.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: values, namespace: flux-system}
    stringData: {values.yaml: "token: first-sample"}
  cluster/shop.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}
      valuesFrom: [{kind: Secret, name: values}]
      values: {word: second-sample}
files:
  cluster/secret.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: values, namespace: flux-system}
    stringData: {values.yaml: "token: third-sample"}
  cluster/shop.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}
      valuesFrom: [{kind: Secret, name: values}]
      values: {word: fourth-sample}
run: [diff, --format, text]
expect:
  exit: 0
  stdout: {has: ["db?token=(hidden, new)", "word: (hidden, new)"], lacks: [sample]}
