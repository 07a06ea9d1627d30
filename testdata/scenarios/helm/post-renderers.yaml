about: Post-renderers run in order, and a finding points at the patch that set its value, or else at the template.
needs: [git, kustomize, helm]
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
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: other
    spec:
      containers: [{name: web, image: example.com/web}]
      hostIPC: true
  cluster/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
      postRenderers:
        - kustomize:
            patches:
              - target: {kind: Pod, name: web}
                patch: |
                  - {op: add, path: /spec/hostPID, value: true}
            images: [{name: example.com/web, newName: example.com/first}]
        - kustomize:
            images: [{name: example.com/first, newTag: second}]
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: pod-security, file: cluster/web.yaml, line: 12}
    - {severity: error, code: pod-security, file: charts/web/templates/all.yaml}
then:
  - files:
      cluster/shop.yaml: null
    run: [render, --stdout, --select, HelmRelease/shop/web]
    expect: {exit: 0, stdout: {has: ["example.com/first:second", "hostPID: true"]}}
