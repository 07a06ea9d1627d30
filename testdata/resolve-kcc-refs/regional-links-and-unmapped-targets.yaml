about: A security policy may be regional; an unmapped target takes its project from its projectRef; a live target gives its ID as its name.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: inline, project: shop}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSecurityPolicy
  metadata: {name: armor}
  spec: {region: europe-west1}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeBackendService
  metadata: {name: web}
  spec:
    location: global
    securityPolicyRef: {name: armor}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: net}
  spec: {resourceID: net-host}
- apiVersion: networksecurity.cnrm.cloud.google.com/v1beta1
  kind: NetworkSecurityClientTLSPolicy
  metadata: {name: tls}
  spec: {location: global, projectRef: {name: net}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeBackendService
  metadata: {name: mesh}
  spec:
    location: global
    securitySettings: {clientTLSPolicyRef: {name: tls}}
- apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
  kind: SecretManagerSecret
  metadata: {name: token}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
  kind: SecretManagerSecretVersion
  metadata: {name: v1}
  spec: {secret: stale, secretRef: {name: token}}
expect:
  exit: 0
  changed:
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeBackendService
    metadata: {name: web}
    spec:
      location: global
      securityPolicy: https://www.googleapis.com/compute/v1/projects/shop/regions/europe-west1/securityPolicies/armor
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeBackendService
    metadata: {name: mesh}
    spec:
      location: global
      securitySettings: {clientTlsPolicy: //networksecurity.googleapis.com/projects/net-host/locations/global/clientTlsPolicies/tls}
  - apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
    kind: SecretManagerSecretVersion
    metadata: {name: v1}
    spec: {secret: token}
