about: What a Pod lacks is a warning if a mutator that is not run matches it. No mutator sees a field of the wrong type.
items:
- apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: images}
  spec:
    rules:
    - name: pin
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate: {patchStrategicMerge: {spec: {containers: [{name: app, image: example.com/app:1}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: lacking, namespace: shop}, spec: {containers: [{name: app}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: mistyped, namespace: shop}, spec: {containers: [{name: app, image: 1}]}}
expect:
  exit: 1
  results:
  - {severity: warning, resource: Pod/lacking, code: missing-field, mentions: [images]}
  - {severity: error, resource: Pod/mistyped, code: wrong-type}
