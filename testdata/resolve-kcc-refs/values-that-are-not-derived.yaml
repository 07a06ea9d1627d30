about: A project number, a domain-scoped project, a path as an ID, and a parent that is short, missing or unready give no value.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {mode: external}
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: number, annotations: {cnrm.cloud.google.com/project-id: '4417'}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: domain, annotations: {cnrm.cloud.google.com/project-id: 'example.com:shop'}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: path, annotations: {cnrm.cloud.google.com/project-id: shop}}
  spec: {resourceID: global/vpc}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: number}
  spec: {networkRef: {name: number}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: domain}
  spec: {networkRef: {name: domain}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: path}
  spec: {networkRef: {name: path}}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSKeyRing
  metadata: {name: failed}
  spec: {location: eu}
  status: {conditions: [{type: Ready, status: 'False'}]}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSKeyRing
  metadata: {name: homeless}
  spec: {location: eu}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSCryptoKey
  metadata: {name: short, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {keyRingRef: {external: eu/main}}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSCryptoKey
  metadata: {name: lost, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {keyRingRef: {name: gone}}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSCryptoKey
  metadata: {name: waiting, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {keyRingRef: {name: failed}}
- apiVersion: kms.cnrm.cloud.google.com/v1beta1
  kind: KMSCryptoKey
  metadata: {name: homeless, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {keyRingRef: {name: homeless}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: short}
  spec: {kmsKeyRef: {name: short}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: lost}
  spec: {kmsKeyRef: {name: lost}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: waiting}
  spec: {kmsKeyRef: {name: waiting}}
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: homeless}
  spec: {kmsKeyRef: {name: homeless}}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Folder
  metadata: {name: new}
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: dev}
  spec: {folderRef: {name: new}}
expect:
  exit: 0
  results:
  - severity: warning
    resource: ComputeSubnetwork/number
    field: spec.networkRef
    code: unknown-value
    mentions: [selfLink, '4417']
  - severity: warning
    resource: ComputeSubnetwork/domain
    field: spec.networkRef
    code: unknown-value
    mentions: [selfLink, example.com]
  - severity: warning
    resource: ComputeSubnetwork/path
    field: spec.networkRef
    code: unknown-value
    mentions: [selfLink, resourceID]
  - severity: warning
    resource: PubSubTopic/short
    field: spec.kmsKeyRef
    code: unknown-value
    mentions: [selfLink, projects/]
  - severity: warning
    resource: PubSubTopic/lost
    field: spec.kmsKeyRef
    code: unknown-value
    mentions: [selfLink, gone]
  - severity: warning
    resource: PubSubTopic/waiting
    field: spec.kmsKeyRef
    code: unknown-value
    mentions: [selfLink, not ready]
  - severity: warning
    resource: PubSubTopic/homeless
    field: spec.kmsKeyRef
    code: unknown-value
    mentions: [selfLink, cnrm.cloud.google.com/project-id]
  - severity: warning
    resource: Project/dev
    field: spec.folderRef
    code: unknown-value
    mentions: [folderId, resourceID]
