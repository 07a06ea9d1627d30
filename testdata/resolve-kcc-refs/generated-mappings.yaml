about: A kind with a generated mapping takes Terraform's value, whatever the target's state.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ResolveKccRefs
  metadata: {name: config}
  spec: {mode: external, project: shop-prod}
items:
- apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1
  kind: Project
  metadata: {name: site, namespace: shop}
  spec:
    resourceID: site-prod
  status: {conditions: [{type: Ready, status: 'False'}]}
- apiVersion: firebasehosting.cnrm.cloud.google.com/v1beta1
  kind: FirebaseHostingSite
  metadata: {name: www, namespace: shop}
  spec:
    projectRef: {name: site}
expect:
  exit: 0
  changed:
  - apiVersion: firebasehosting.cnrm.cloud.google.com/v1beta1
    kind: FirebaseHostingSite
    metadata: {name: www, namespace: shop}
    spec:
      projectRef: {external: 'site-prod'}
