about: A `targetPath` beats an inline value only inside a map that no earlier entry sets.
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
      valuesFrom:
        - {kind: ConfigMap, name: given}
        - {kind: ConfigMap, name: given, valuesKey: number, targetPath: 'a.b'}
        - {kind: ConfigMap, name: given, valuesKey: number, targetPath: 'c.d'}
        - {kind: ConfigMap, name: given, valuesKey: number, targetPath: 'f'}
        - {kind: Secret, name: given, valuesKey: flag, targetPath: 'g[0].h'}
      values: {a: {b: inline}, c: {d: inline}, f: inline}
  cluster/given.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: given, namespace: shop}
    data: {values.yaml: 'c: {e: first}', number: '7'}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: given, namespace: shop}
    data: {flag: dHJ1ZQ==}
run: [render, --stdout, --select, HelmRelease/shop/web]
expect: {exit: 0, stdout: {has: ["{a:{b:7},c:{d:inline,e:first},f:inline,g:[{h:true}]}"]}}
