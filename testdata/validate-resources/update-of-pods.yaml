about: A Pod may get another image and more tolerations, and little else.
base:
- apiVersion: v1
  kind: Pod
  metadata: {name: fine, namespace: shop}
  spec:
    containers: [{name: app, image: 'app:1'}]
    tolerations: [{key: spot, operator: Exists}]
- apiVersion: v1
  kind: Pod
  metadata: {name: args, namespace: shop}
  spec:
    containers: [{name: app, image: 'app:1'}]
    tolerations: [{key: spot, operator: Exists}]
- apiVersion: v1
  kind: Pod
  metadata: {name: intolerant, namespace: shop}
  spec:
    containers: [{name: app, image: 'app:1'}]
    tolerations: [{key: spot, operator: Exists}]
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: fine, namespace: shop}
  spec:
    containers: [{name: app, image: 'app:2'}]
    tolerations: [{key: spot, operator: Exists}, {key: gpu, operator: Exists}]
- apiVersion: v1
  kind: Pod
  metadata: {name: args, namespace: shop}
  spec:
    containers: [{name: app, image: 'app:1', args: [-v]}]
    tolerations: [{key: spot, operator: Exists}]
- apiVersion: v1
  kind: Pod
  metadata: {name: intolerant, namespace: shop}
  spec:
    containers: [{name: app, image: 'app:1'}]
    tolerations: []
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/args, code: immutable-field, field: 'spec.containers[0].args'}
  - {severity: error, resource: Pod/intolerant, code: immutable-field, field: 'spec.tolerations'}
