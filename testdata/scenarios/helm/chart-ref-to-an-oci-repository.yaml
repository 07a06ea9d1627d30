about: A `chartRef` names a chart by the last part of its URL, and its version by the tag or range.
needs: [git, helm]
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
      chartRef: {kind: OCIRepository, name: agent}
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata: {name: agent, namespace: shop}
    spec: {interval: 1h, url: 'oci://registry.example.com/charts/agent', ref: {tag: 1.4.0}}
run: [render, --stdout, --select, HelmRelease/shop/web]
expect: {exit: 0, stdout: {has: ["name: web"]}}
then:
  - files:
      pulled/agent/Chart.yaml: |
        apiVersion: v2
        name: agent
        version: 1.4.1
    run: [list, --format, json]
    expect: {exit: 0, stdout: {has: ["\"agent\"", "1.4.0", "oci://registry.example.com/charts"]}}
