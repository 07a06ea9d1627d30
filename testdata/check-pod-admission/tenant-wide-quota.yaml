about: A Tenant's quota is one total over its namespaces, in v1alpha1 too. A missing Tenant asks for nothing.
items:
- {apiVersion: capsule.clastix.io/v1alpha1, kind: Tenant, metadata: {name: oil}, spec: {resourceQuotas: [{hard: {pods: 1}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab, labels: {capsule.clastix.io/tenant: oil}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: ml, labels: {capsule.clastix.io/tenant: gas}}}
- {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: shop}, spec: {containers: [{name: app}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: lab}, spec: {containers: [{name: app}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: ml}, spec: {containers: [{name: app}]}}
expect:
  exit: 0
  results:
  - severity: warning
    code: over-quota
    resource: Tenant/oil
    field: spec.resourceQuotas[0].hard
    mentions: [capsule-oil-0, pods 2]
