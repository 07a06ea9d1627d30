about: Each malformed reference is an error at its own path.
items:
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: bare, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: vpc
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeSubnetwork
  metadata: {name: empty, namespace: shop}
  spec:
    region: europe-west1
    ipCidrRange: 10.8.0.0/20
    networkRef: {namespace: network}
- apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLUser
  metadata: {name: numeric, namespace: shop}
  spec: {instanceRef: {name: 42}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeFirewall
  metadata: {name: strings, namespace: shop}
  spec:
    allow:
    - {protocol: tcp}
    networkRef: {external: default}
    targetServiceAccounts:
    - {external: a@example.com}
    - web
- apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: scalar, namespace: shop}
  spec: {topicRef: {external: orders}, deadLetterPolicy: none}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: misspelled, namespace: shop}
  spec:
    location: global
    target: {targetHttpProxyRef: {external: front}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeAddress
  metadata: {name: nowhere, namespace: shop}
  spec: {location: europe}
expect:
  exit: 1
  results:
  - severity: error
    resource: ComputeSubnetwork/bare
    field: spec.networkRef
    code: invalid-field
  - severity: error
    resource: ComputeSubnetwork/empty
    field: spec.networkRef
    code: invalid-reference
  - severity: error
    resource: SQLUser/numeric
    field: spec.instanceRef.name
    code: invalid-field
  - severity: error
    resource: ComputeFirewall/strings
    field: spec.targetServiceAccounts[1]
    code: invalid-field
  - severity: error
    resource: PubSubSubscription/scalar
    field: spec.deadLetterPolicy
    code: invalid-field
  - severity: error
    resource: ComputeForwardingRule/misspelled
    field: spec.target
    code: invalid-reference
    mentions: [targetHTTPProxyRef]
  - severity: error
    resource: ComputeAddress/nowhere
    field: spec.location
    code: invalid-location
