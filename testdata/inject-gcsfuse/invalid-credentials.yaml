about: Credentials that the webhook or the API server would refuse are errors.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: two-keys}
  data: {a: '{}', b: '{}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: two-keys
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: two-keys}
  spec:
    containers:
    - {name: app, image: app}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: list}
  data: {c: '[]'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: list
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: list}
  spec:
    containers:
    - {name: app, image: app}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: no-folder}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "jwt"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: no-folder
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: no-folder}
  spec:
    containers:
    - {name: app, image: app}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: taken-folder}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/etc/workload-identity/jwt"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: taken-folder
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: taken-folder}
  spec:
    containers:
    - {name: app, image: app}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: file}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/var/run/token/jwt"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: on-host
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: file}
  spec:
    containers:
    - {name: app, image: app}
    hostNetwork: true
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: copies}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/var/run/token/jwt"}}'}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: copies}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/b/c"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: copies
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: copies}
  spec:
    containers:
    - {name: app, image: app}
expect:
  exit: 1
  results:
  - severity: error
    code: invalid-credentials
    resource: Pod/two-keys
    mentions: ['"two-keys"']
  - severity: error
    code: invalid-credentials
    resource: Pod/list
    mentions: ['"list"']
  - severity: error
    code: invalid-credentials
    resource: Pod/no-folder
    mentions: ['"no-folder"']
  - severity: error
    code: invalid-credentials
    resource: Pod/taken-folder
    mentions: ['"taken-folder"']
  - severity: error
    code: invalid-credentials
    resource: Pod/on-host
    mentions: [hostNetwork]
  - severity: error
    code: conflicting-copies
    resource: Pod/copies
    mentions: ['"copies"']
