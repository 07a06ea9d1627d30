about: Credentials from another source, or in another namespace, are left to the webhook.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: url}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"url": "http://localhost/token"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: url}
  spec:
    containers:
    - {name: app, image: app}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: far, namespace: other}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/var/run/token/jwt"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: far}
  spec:
    containers:
    - {name: app, image: app}
expect:
  results:
  - severity: warning
    code: left-to-webhook
    resource: Pod/a
    mentions: [gke-gcsfuse/workload-identity-credential-configmap, neither a file]
  - severity: warning
    code: left-to-webhook
    resource: Pod/b
    mentions: [gke-gcsfuse/workload-identity-credential-configmap, not in the package]
