about: A change that two clusters get is shown once, and a path narrows the diff.
needs: [git, kustomize]
committed:
  base/kustomization.yaml: |
    resources: [map.yaml]
  base/map.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: prices}
    data: {apple: cheap}
  east/kustomization.yaml: |
    resources: [../base]
  west/kustomization.yaml: |
    resources: [../base]
    labels: [{pairs: {side: west}}]
files:
  base/map.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: prices}
    data: {apple: dear}
run: [diff, --format, text]
expect:
  exit: 0
  stdout: {starts: "Clusters east, west\n", counts: {"+  apple: dear": 1}}
then:
  - run: [diff, --format, text, west]
    expect:
      exit: 0
      stdout: {starts: "Cluster west\n"}
