about: An unmapped kind's references need a target of that name, whatever its state; Secrets are not looked for.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
  status:
    conditions:
    - {type: Ready, status: 'False', reason: Updating}
- apiVersion: filestore.cnrm.cloud.google.com/v1beta1
  kind: FilestoreInstance
  metadata: {name: share, namespace: shop}
  spec:
    location: europe-west1-b
    tier: BASIC_HDD
    projectRef: {name: vpc}
    networks:
    - {networkRef: {name: vpc}}
    - {networkRef: {name: share}}
- apiVersion: apigee.cnrm.cloud.google.com/v1beta1
  kind: ApigeeOrganization
  metadata: {name: gateway, namespace: shop}
  spec:
    analyticsRegion: europe-west1
    runtimeType: CLOUD
    projectRef: {external: projects/shop-prod}
- apiVersion: apigee.cnrm.cloud.google.com/v1beta1
  kind: ApigeeEnvgroup
  metadata: {name: public, namespace: shop}
  spec:
    hostnames: [api.example.com]
    organizationRef: {name: gateway}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata: {name: picker, namespace: shop}
  spec:
    instanceRef: {external: orders}
    password:
      valueFrom: {secretKeyRef: {name: picker-login, key: password}}
expect:
  exit: 0
  results:
  - severity: warning
    resource: FilestoreInstance/share
    field: spec.projectRef
    code: missing-target
    mentions: [Project, vpc]
  - severity: warning
    resource: FilestoreInstance/share
    field: spec.networks[1].networkRef
    code: missing-target
    mentions: [share]
