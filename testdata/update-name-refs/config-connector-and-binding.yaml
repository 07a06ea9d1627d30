about: Config Connector references and a ServiceBinding follow renames.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: SQLInstance, from: db, to: orders}
    - {kind: Secret, from: login, to: orders-login}
items:
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {name: db, namespace: shop}
  spec: {resourceID: db}
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata: {name: web, namespace: shop}
  spec:
    instanceRef: {name: db}
    password: {valueFrom: {secretKeyRef: {name: login, key: password}}}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLDatabase
  metadata: {name: legacy, namespace: shop}
  spec: {instanceRef: {external: db}}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: web, namespace: shop}
  spec:
    name: login
    service: {apiVersion: v1, kind: Secret, name: login}
    workload: {apiVersion: apps/v1, kind: Deployment, name: web}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    metadata: {name: orders, namespace: shop}
    spec: {resourceID: db}
  - at: 1
    apiVersion: v1
    kind: Secret
    metadata: {name: orders-login, namespace: shop}
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLUser
    metadata: {name: web, namespace: shop}
    spec:
      instanceRef: {name: orders}
      password: {valueFrom: {secretKeyRef: {name: orders-login, key: password}}}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: web, namespace: shop}
    spec:
      name: login
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
