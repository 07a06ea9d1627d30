about: A CRD's rules see typed values with their defaults, and say which field to change.
origin: ran kube-apiserver 1.34
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: queues.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Queue, plural: queues}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-validations: [{rule: "!self.metadata.name.startsWith('kube-')"}]
          properties:
            spec:
              type: object
              x-kubernetes-validations:
              - rule: self.least <= self.most
                messageExpression: "'it may be at most %d'.format([self.most])"
                fieldPath: .least
              - {rule: "!has(self.x__dash__y) || self.x__dash__y == self.namespace", message: x-y must be the namespace}
              - {rule: "!has(self.ttl) || self.since + self.ttl < timestamp('2031-01-01T00:00:00Z')", message: it must end in 2030}
              properties:
                least: {type: integer, default: 1}
                most: {type: integer, default: 5, maximum: 9}
                x-y: {type: string, maxLength: 9}
                namespace: {type: string, maxLength: 9, default: shop}
                ttl: {type: string, format: duration}
                since: {type: string, format: date}
                ratio: {type: number, x-kubernetes-validations: [{rule: self * 2.0 < 5.0}]}
                zones:
                  type: array
                  maxItems: 2
                  items: {type: integer}
                  x-kubernetes-list-type: set
                  x-kubernetes-validations: [{rule: 'self == [1, 2]', message: it needs both zones}]
                class: {type: string, maxLength: 9, x-kubernetes-validations: [{rule: self == oldSelf}]}
                step:
                  type: integer
                  x-kubernetes-validations: [{rule: oldSelf.hasValue() || self == 0, optionalOldSelf: true, message: it starts at 0}]
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: valid}, spec: {least: 5, x-y: shop, since: '2030-12-01', ttl: 30d, ratio: 2, zones: [2, 1], class: a, step: 0}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: kube-root}, spec: {}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: above-default}, spec: {least: 6}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: escaped}, spec: {x-y: other}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: times}, spec: {since: '2030-12-01', ttl: 31d}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: rule-fails}, spec: {ttl: 1h}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: own-rules}, spec: {ratio: 3, zones: [1], step: 1}}
- {apiVersion: example.com/v1, kind: Queue, metadata: {name: nothing-follows}, spec: {least: 20, most: 10}}
expect:
  exit: 1
  results:
  - {severity: error, resource: Queue/kube-root, code: invalid-value, mentions: ['must be true']}
  - {severity: error, resource: Queue/above-default, field: 'spec.least', code: invalid-value, mentions: ['it may be at most 5']}
  - {severity: error, resource: Queue/escaped, field: 'spec', code: invalid-value, mentions: ['x-y must be the namespace']}
  - {severity: error, resource: Queue/times, field: 'spec', code: invalid-value, mentions: ['end in 2030']}
  - {severity: error, resource: Queue/rule-fails, field: 'spec', code: invalid-value, mentions: ['no such key: since']}
  - {severity: error, resource: Queue/own-rules, field: 'spec.ratio', code: invalid-value, mentions: ['self * 2.0 < 5.0']}
  - {severity: error, resource: Queue/own-rules, field: 'spec.zones', code: invalid-value, mentions: ['both zones']}
  - {severity: error, resource: Queue/own-rules, field: 'spec.step', code: invalid-value, mentions: ['starts at 0']}
  - {severity: error, resource: Queue/nothing-follows, field: 'spec.most', code: invalid-value, mentions: ['9 or less']}
