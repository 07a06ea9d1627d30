about: A name that awaits its hash is a warning even if it is right, but not in a binding or a configured field.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    nameReference: [{kind: Secret, fieldSpecs: [{kind: Certificate, path: spec/secretName}]}]
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: login
    annotations:
      internal.config.kubernetes.io/needsHashSuffix: enabled
      kustomize.config.k8s.io/id: 'name: login'
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  spec:
    imagePullSecrets: [{name: login}]
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  secrets: [{name: login}]
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  spec: {service: {apiVersion: v1, kind: Secret, name: login}}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    name: web
    annotations:
      kustomize.config.k8s.io/id: 'name: web'
  spec: {secretName: login}
expect:
  exit: 0
  results:
  - {severity: warning, code: hash-not-followed, resource: ServiceAccount/web, field: 'secrets[0].name', mentions: [login, configurations]}
