about: A service account is its email. A network is its self link where Terraform may run the referrer too.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: iam.cnrm.cloud.google.com/v1beta1
  kind: IAMServiceAccount
  metadata: {name: flow, namespace: shop}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeNetwork
  metadata: {name: vpc, namespace: shop}
- apiVersion: workflows.cnrm.cloud.google.com/v1beta1
  kind: WorkflowsWorkflow
  metadata: {name: nightly, namespace: shop}
  spec:
    serviceAccountRef: {name: flow}
- apiVersion: compute.cnrm.cloud.google.com/v1beta1
  kind: ComputeRouter
  metadata:
    name: edge
    namespace: shop
    annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
  spec:
    region: europe-west1
    networkRef: {name: vpc}
expect:
  exit: 0
  changed:
  - apiVersion: workflows.cnrm.cloud.google.com/v1beta1
    kind: WorkflowsWorkflow
    metadata: {name: nightly, namespace: shop}
    spec:
      serviceAccountRef: {external: 'flow@shop-prod.iam.gserviceaccount.com'}
  - apiVersion: compute.cnrm.cloud.google.com/v1beta1
    kind: ComputeRouter
    metadata:
      name: edge
      namespace: shop
      annotations: {alpha.cnrm.cloud.google.com/reconciler: direct}
    spec:
      region: europe-west1
      networkRef: {external: 'https://www.googleapis.com/compute/v1/projects/shop-prod/global/networks/vpc'}
