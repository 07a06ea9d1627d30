about: An old name in a field that no table knows is left, with the entry that would cover it.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: Service
      from: db
      to: new-db
    - kind: StorageClass
      from: fast
      to: new-fast
    - kind: Cluster
      from: main
      to: new-main
    - kind: ManagedCertificate
      from: cert
      to: new-cert
    strict: true
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: db
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fast
- apiVersion: example.com/v1
  kind: Cluster
  metadata:
    name: main
- apiVersion: example.com/v1
  kind: Backup
  metadata:
    name: nightly
  spec:
    cluster:
      name: main
    disks:
    - class: fast
    host: db
- apiVersion: v1
  kind: Pod
  metadata:
    name: client
  spec:
    containers:
    - name: db
      env:
      - name: DB_HOST
        value: db
- apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata:
    name: cert
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
    annotations:
      networking.gke.io/managed-certificates: other,cert
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata:
      name: new-db
  - at: 1
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: new-fast
  - at: 2
    apiVersion: example.com/v1
    kind: Cluster
    metadata:
      name: new-main
  - at: 5
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    metadata:
      name: new-cert
  results:
  - severity: info
    resource: Backup/nightly
    field: spec.cluster.name
    code: possible-reference
    mentions:
    - '{kind: Cluster, group: example.com, fieldSpecs: [{kind: Backup, group: example.com, path: spec/cluster/name}]}'
  - severity: info
    resource: Backup/nightly
    field: spec.disks[0].class
    code: possible-reference
    mentions:
    - StorageClass
    - spec/disks/class
  - severity: info
    resource: Backup/nightly
    field: spec.host
    code: possible-reference
    mentions:
    - new-db
  - severity: info
    resource: Pod/client
    field: spec.containers[0].env[0].value
    code: possible-reference
    mentions:
    - by hand
  - severity: info
    resource: Ingress/shop
    code: possible-reference
    mentions:
    - new-cert
    - by hand
