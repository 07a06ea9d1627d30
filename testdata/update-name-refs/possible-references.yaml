about: An old name that may be a reference is left, with the entry that would cover it, and strict lets it pass.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    strict: true
    renames:
    - {kind: Service, from: db, to: new-db}
    - {kind: StorageClass, from: fast, to: new-fast}
    - {kind: Cluster, from: main, to: new-main}
    - {kind: Secret, from: login, to: new-login}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: db}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast}
- apiVersion: db.example.com/v1
  kind: Cluster
  metadata: {name: main}
- apiVersion: v1
  kind: Secret
  metadata: {name: login}
- apiVersion: example.com/v1
  kind: Backup
  metadata: {name: nightly}
  spec:
    cluster: {name: main}
    disks: [{class: fast}]
    host: db
    address: db:5432
    credentialName: login
    mount: {type: secret, name: login}
- apiVersion: v1
  kind: Pod
  metadata: {name: client}
  spec:
    containers:
    - name: db
      args: [--tls-secret-name=login]
      env:
      - {name: DB_HOST, value: db}
      - {name: LOGIN_SECRET, value: login}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data: {secretname: login}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: new-db}
  - at: 1
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: new-fast}
  - at: 2
    apiVersion: db.example.com/v1
    kind: Cluster
    metadata: {name: new-main}
  - at: 3
    apiVersion: v1
    kind: Secret
    metadata: {name: new-login}
  results:
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.cluster.name', mentions: ['{kind: Cluster, group: db.example.com, fieldSpecs: [{kind: Backup, group: example.com, path: spec/cluster/name}]}']}
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.disks[0].class', mentions: [StorageClass, spec/disks/class]}
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.host', mentions: [new-db]}
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.address', mentions: [by hand]}
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.credentialName'}
  - {severity: info, code: possible-reference, resource: Backup/nightly, field: 'spec.mount.name'}
  - {severity: info, code: possible-reference, resource: Pod/client, field: 'spec.containers[0].args[0]', mentions: [new-login]}
  - {severity: info, code: possible-reference, resource: Pod/client, field: 'spec.containers[0].env[0].value', mentions: [by hand]}
  - {severity: info, code: possible-reference, resource: Pod/client, field: 'spec.containers[0].env[1].value', mentions: [by hand]}
  - {severity: info, code: possible-reference, resource: ConfigMap/settings, field: 'data.secretname', mentions: [by hand]}
