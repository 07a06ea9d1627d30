about: A ServiceMapping that cannot be read, or that contradicts another, is one error.
items:
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: a.example.com}
  spec:
    resources:
    - {name: google_a}
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: b.example.com}
  spec:
    resources:
    - {kind: B, resourceReferences: [{key: aRef}]}
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: c.example.com}
  spec:
    resources:
    - {kind: C, directives: all}
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: d.example.com}
  spec:
    resources:
    - {kind: D}
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: d.example.com}
  spec:
    resources:
    - {kind: D}
- apiVersion: core.cnrm.cloud.google.com/v1alpha1
  kind: ServiceMapping
  metadata: {name: d.example.com}
  spec:
    resources:
    - {kind: D, directives: [force]}
expect:
  exit: 1
  results:
  - severity: error
    resource: ServiceMapping/a.example.com
    field: spec.resources[0].kind
    code: invalid-field
  - severity: error
    resource: ServiceMapping/b.example.com
    field: spec.resources[0].resourceReferences[0].tfField
    code: invalid-field
  - severity: error
    resource: ServiceMapping/c.example.com
    field: spec.resources[0].directives
    code: invalid-field
  - severity: error
    resource: ServiceMapping/d.example.com
    field: spec.resources
    code: conflicting-mappings
    mentions: [D]
