about: Client-side apply copies a resource into an annotation, so it fails for one over 256 KiB.
origin: ran kubectl apply on kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {appliedBy: argocd}}
items:
- apiVersion: example.com/v1
  kind: Dashboard
  metadata: {name: large}
  spec:
    cell: &cell xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    row: &row [*cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell, *cell]
    panel: &panel [*row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row]
    page: &page [*panel, *panel, *panel, *panel, *panel, *panel, *panel, *panel, *panel]
    pages: [*page]
- apiVersion: example.com/v1
  kind: Dashboard
  metadata: {name: half-as-large}
  spec: {pages: [*page]}
- apiVersion: example.com/v1
  kind: Dashboard
  metadata:
    name: replaced
    annotations: {argocd.argoproj.io/sync-options: Replace=true}
  spec: {pages: [*page, *page]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Dashboard/large, code: too-large-to-apply, mentions: [ServerSideApply]}
