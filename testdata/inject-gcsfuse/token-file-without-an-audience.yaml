about: A token cannot be made for credentials that give no audience, as a shortened copy of their ConfigMap might.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: login}
  spec: {containers: [{name: app}]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: login, annotations: {config.kubernetes.io/local-config: 'true'}}
  data: {login.json: '{"credential_source": {"file": "/var/run/identity/token"}}'}
expect:
  exit: 1
  results:
  - severity: error
    resource: Pod/train
    code: invalid-credentials
    mentions: [login, audience]
