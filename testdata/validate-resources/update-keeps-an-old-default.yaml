about: An apply leaves the `rollingUpdate` that the server filled in. For a Deployment, a client-side apply does not.
base:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stated, namespace: shop}
  spec:
    strategy: {rollingUpdate: {maxSurge: 1}}
    selector: {matchLabels: {app: stated}}
    template:
      metadata: {labels: {app: stated}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: app, image: web}]
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    strategy: {type: Recreate}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stated, namespace: shop}
  spec:
    strategy: {type: Recreate}
    selector: {matchLabels: {app: stated}}
    template:
      metadata: {labels: {app: stated}}
      spec:
        containers: [{name: app, image: web}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    updateStrategy: {type: OnDelete}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: app, image: web}]
expect:
  exit: 1
  results:
  - {severity: warning, resource: Deployment/web, code: immutable-field, field: 'spec.strategy.type', mentions: [server-side]}
  - {severity: error, resource: StatefulSet/db, code: immutable-field, field: 'spec.updateStrategy.type'}
