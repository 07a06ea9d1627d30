about: A rule that has passed a limit is not tried on later resources, and that is said.
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: caches.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Cache, plural: caches}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: string
              x-kubernetes-validations:
              - rule: "[self.replace('a', self)].map(x, x.replace('a', x)).all(x, x.replace('a', x) != '')"
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: first}, spec: aaaaaaaaaaaaaaaa}
- {apiVersion: example.com/v1, kind: Cache, metadata: {name: second}, spec: a}
expect:
  exit: 1
  results:
  - {severity: error, resource: Cache/first, code: invalid-value, mentions: [units of work]}
  - {severity: warning, resource: Cache/second, code: server-warning, mentions: [is not checked]}
