about: A Pod is judged with a LimitRange's defaults, and a template without them.
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec: {limits: [{type: Container, default: {memory: 1Gi}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: completed, namespace: shop}
  spec: &pages {containers: [{name: app, image: example.com/app:1, resources: {limits: {hugepages-2Mi: 4Mi}}}]}
- {apiVersion: v1, kind: Pod, metadata: {name: elsewhere, namespace: orchard}, spec: *pages}
- {apiVersion: v1, kind: PodTemplate, metadata: {name: template, namespace: shop}, template: {spec: *pages}}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/elsewhere, code: invalid-value, mentions: [hugepages-2Mi]}
  - {severity: error, resource: PodTemplate/template, code: invalid-value, mentions: [hugepages-2Mi]}
