about: A driver under a prefix, a Namespace that was renamed by hand and is still in use, an owner with a uid and parameters with no namespace are only pointed out.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Namespace, from: shop, to: store}
    - {kind: ConfigMap, from: limits, to: bounds}
items:
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    name: p-csi.example.com
    annotations:
      internal.config.kubernetes.io/previousKinds: CSIDriver
      internal.config.kubernetes.io/previousNames: csi.example.com
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
- apiVersion: v1
  kind: Namespace
  metadata: {name: store}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: limits, namespace: shop}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: block}
  provisioner: csi.example.com
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: in
    namespace: shop
    ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: limits, uid: 0b8f6c1e}]
  spec:
    ingress:
    - from:
      - namespaceSelector:
          matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [shop]}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: replicas}
  spec:
    paramKind: {apiVersion: v1, kind: ConfigMap}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: replicas}
  spec:
    policyName: replicas
    paramRef: {name: limits}
expect:
  exit: 0
  changed:
  - at: 2
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: bounds, namespace: shop}
  results:
  - {severity: info, code: possible-reference, resource: StorageClass/block, field: 'provisioner'}
  - {severity: info, code: possible-reference, resource: NetworkPolicy/in, field: 'metadata.ownerReferences[0].name'}
  - {severity: info, code: possible-reference, resource: NetworkPolicy/in, field: 'spec.ingress[0].from[0].namespaceSelector.matchExpressions[0].values[0]'}
  - {severity: info, code: possible-reference, resource: ValidatingAdmissionPolicyBinding/replicas, field: 'spec.paramRef.name'}
