about: A literal is used as it is or through its template, and an inlined object survives a second run.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: inline}
items:
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata:
    name: deployer
    namespace: shop
    annotations: {cnrm.cloud.google.com/project-id: shop-prod}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: UpToDate}
    email: deployer@shop-prod.iam.gserviceaccount.com
- apiVersion: accesscontextmanager.cnrm.cloud.google.com/v1beta1
  kind: AccessContextManagerAccessLevel
  metadata: {name: staff, namespace: shop}
  spec:
    title: Staff
    accessPolicyRef: {external: accessPolicies/4417}
    basic:
      conditions:
      - members:
        - {user: oncall@example.com}
        - {serviceAccountRef: {name: deployer}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeForwardingRule
  metadata: {name: ilb, namespace: shop}
  spec: {location: europe-west1, ipAddress: {ip: 10.8.0.20}}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeInstance
  metadata: {name: licensed, namespace: shop}
  spec:
    zone: europe-west1-b
    machineType: n2-standard-8
    scheduling:
      nodeAffinities:
      - {value: {key: workload, operator: IN, values: [erp]}}
expect:
  exit: 0
  changed:
  - apiVersion: accesscontextmanager.cnrm.cloud.google.com/v1beta1
    kind: AccessContextManagerAccessLevel
    metadata: {name: staff, namespace: shop}
    spec:
      title: Staff
      parent: accessPolicies/4417
      basic:
        conditions:
        - members:
          - user:oncall@example.com
          - serviceAccount:deployer@shop-prod.iam.gserviceaccount.com
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeForwardingRule
    metadata: {name: ilb, namespace: shop}
    spec: {location: europe-west1, ipAddress: 10.8.0.20}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeInstance
    metadata: {name: licensed, namespace: shop}
    spec:
      zone: europe-west1-b
      machineType: n2-standard-8
      scheduling:
        nodeAffinities:
        - {key: workload, operator: IN, values: [erp]}
