about: A selector that matches no pod is reported only if one key or value is a near spelling of what a workload has.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {dangling: warning}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, component: frontend, version: v1}}
  spec:
    containers: [{name: app}]
- {apiVersion: v1, kind: Service, metadata: {name: value}, spec: {selector: {app: web, component: fronted}}}
- {apiVersion: v1, kind: Service, metadata: {name: sibling}, spec: {selector: {app: web, version: v2}}}
- {apiVersion: v1, kind: Service, metadata: {name: two}, spec: {selector: {app: wbe, component: fronted}}}
- {apiVersion: v1, kind: Service, metadata: {name: other}, spec: {selector: {app: cart}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: key}, spec: {selector: {matchLabels: {componant: frontend}}}}
expect:
  results:
  - {severity: warning, code: mistyped-selector, resource: Service/value, mentions: [frontend, fronted]}
  - {severity: warning, code: mistyped-selector, resource: PodDisruptionBudget/key, mentions: [component, componant]}
