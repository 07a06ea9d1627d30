about: Without all of its values, a chart is still built, but none of its errors is certain.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers: [{name: web, image: example.com/web}]
      hostPID: {{ not .Values.isolated }}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      valuesFrom: [{kind: Secret, name: given}]
  cluster/given.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: given, namespace: shop}
    stringData: {values.yaml: 'ENC[AES256_GCM,data:abc]'}
    sops: {mac: 'ENC[AES256_GCM,data:abc]'}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: unread-chart, file: cluster/web.yaml, mentions: [Secret/given]}
    - {severity: warning, code: pod-security, file: charts/web/templates/all.yaml}
then:
  - files:
      charts/web/templates/all.yaml: |
        {{ required "a password is needed" .Values.password }}
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unread-chart}
  - run: [render, --stdout, --select, HelmRelease/shop/web]
    expect:
      exit: 1
      findings:
        - {severity: error, code: unread-chart}
      stdout: {is: ""}
