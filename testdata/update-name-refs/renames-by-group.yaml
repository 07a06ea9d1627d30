about: A bare kind has its well-known group, and Kind.group names another.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames:
    - {kind: Service, from: a, to: b}
    - {kind: Service.serving.knative.dev, from: a, to: c}
    - {kind: Deployment, from: a, to: b}
    - {kind: Deployment.apps, from: b, to: c}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: a}
- apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: a}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: b}
  - at: 1
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: c}
  - at: 2
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: c}
