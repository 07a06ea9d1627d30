about: The refusal of a pod is a warning if a mutator of Kyverno's or Gatekeeper's matches the pod or its workload.
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: &enforced {pod-security.kubernetes.io/enforce: baseline}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab-1, labels: *enforced}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab-2, labels: *enforced}}
- apiVersion: mutations.gatekeeper.sh/v1
  kind: Assign
  metadata: {name: labs}
  spec:
    applyTo: [{groups: [''], versions: [v1], kinds: [Pod]}]
    match: {namespaces: [lab-*], excludedNamespaces: [lab-2]}
- apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: sets, namespace: shop}
  spec:
    rules:
    - match: {resources: {kinds: [apps/v1/StatefulSet]}}
      exclude: {any: [{resources: {names: ['old-?']}}]}
      mutate: {patchStrategicMerge: {}}
    - {match: {resources: {kinds: [Pod]}}, validate: {}}
    - {match: {resources: {kinds: [Pod/exec]}}, mutate: {patchStrategicMerge: {}}}
- apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: opted-in}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
      objectSelector: {matchLabels: {harden: 'true'}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, spec: &on-host {template: {spec: {hostPID: true}}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: old-1, namespace: shop}, spec: *on-host}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: one, namespace: lab-1}, spec: *on-host}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: two, namespace: lab-2}, spec: *on-host}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop, labels: {harden: 'true'}}, spec: {hostPID: true}}
expect:
  exit: 1
  results:
  - {severity: warning, code: pod-security, resource: StatefulSet/db, mentions: [Policy "sets"]}
  - {severity: error, code: pod-security, resource: StatefulSet/old-1}
  - {severity: warning, code: pod-security, resource: StatefulSet/one, mentions: [Assign "labs"]}
  - {severity: error, code: pod-security, resource: StatefulSet/two}
  - {severity: warning, code: pod-security, resource: Pod/web, mentions: [opted-in]}
