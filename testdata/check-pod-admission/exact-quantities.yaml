about: Quantities are rounded up to a thousandth and added exactly. A number is one, and null is zero.
items:
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes}
  spec: {limits: [{type: Pod, max: {cpu: 0.3}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: at-the-bound}
  spec:
    containers:
    - {name: a, resources: {limits: {cpu: 0.1}}}
    - {name: b, resources: {limits: {cpu: 2e-1}}}
    - {name: c, resources: {limits: {cpu: null}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: rounded-over}
  spec:
    containers:
    - {name: a, resources: {limits: {cpu: 0.1001}}}
    - {name: b, resources: {limits: {cpu: 199100u}}}
expect:
  exit: 1
  results:
  - {severity: error, code: out-of-range, resource: Pod/rounded-over, field: spec, mentions: [301m, '0.3']}
