about: A chart that Helm installs is told which versions of built-in groups the cluster has, where Helm's own list is wrong.
origin: ran helm 4.2.0, whose list lacks apiregistration.k8s.io/v1 and has policy/v1beta1
needs: [helm]
files:
  web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  web/templates/all.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
    data:
      aggregation: "aggregation is {{ .Capabilities.APIVersions.Has "apiregistration.k8s.io/v1" }}"
      policy: "the old policy group is {{ .Capabilities.APIVersions.Has "policy/v1beta1" }}"
      text: policy/v1beta1
run: [render, --stdout, web]
expect: {exit: 0, stdout: {has: [aggregation is true, the old policy group is false, "text: policy/v1beta1"]}}
then:
  - run: [render, --stdout, web, --kubernetes-version, "1.24"]
    expect: {exit: 0, stdout: {has: [the old policy group is true]}}
  # Argo CD runs `helm template`, and so gets Helm's own answer.
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source: {repoURL: https://git.example.com/orchard.git, path: web}
    run: [render, --stdout, --select, Application/argocd/web]
    expect: {exit: 0, stdout: {has: [aggregation is true, the old policy group is true]}}
