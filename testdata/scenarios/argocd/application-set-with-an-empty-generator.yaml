about: An empty generator gives no Application and no error, but one of an unknown kind is an error.
origin: ran Argo CD 3.4
files:
  argocd/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: web, namespace: argocd}
    spec:
      generators: [{}]
      template: {metadata: {name: web}, spec: {project: default, destination: {name: in-cluster}}}
run: [check]
expect: {exit: 0, findings: []}
then:
  - files:
      argocd/set.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        metadata: {name: web, namespace: argocd}
        spec:
          generators: [{lists: {elements: []}}]
          template: {metadata: {name: web}, spec: {project: default, destination: {name: in-cluster}}}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-application, file: argocd/set.yaml, line: 5, mentions: [lists]}
