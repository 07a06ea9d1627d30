about: A chart is told the version of Kubernetes, its kinds, and the CRDs in view.
needs: [git, helm]
files:
  charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
    data: {said: "{{ .Capabilities.KubeVersion.Minor }} {{ .Capabilities.APIVersions.Has "apps/v1/Deployment" }} {{ .Capabilities.APIVersions.Has "example.com/v1/Crate" }} {{ .Capabilities.APIVersions.Has "example.com/v2" }}"}
  cluster/web.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec:
      interval: 1h
      chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}
  cluster/crate.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: crates.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Crate, plural: crates}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
run: [render, --stdout, --select, HelmRelease/shop/web, --kubernetes-version, "1.34"]
expect: {exit: 0, stdout: {has: ["34 true true false"]}}
then:
  - files:
      charts/web/templates/all.yaml: |
        {{ if not (.Capabilities.APIVersions.Has "example.com/v2") }}{{ fail "install the operator" }}{{ end }}
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: a}
        data: {colour: blue}
    run: [check]
    expect: {exit: 0, findings: []}
  - files:
      charts/web/Chart.yaml: |
        apiVersion: v2
        name: web
        version: 1.0.0
        kubeVersion: <1.35.0
      charts/web/templates/all.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Release.Name }}
        data:
          values: {{ toJson .Values | replace "\"" "" | quote }}
    run: [check]
    expect: {exit: 0, findings: []}
  - run: [check, --kubernetes-version, "1.36"]
    expect:
      exit: 1
      findings:
        - {severity: error, code: helm-failed, file: cluster/web.yaml, mentions: [kubeVersion]}
