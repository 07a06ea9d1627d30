about: A request for a Namespace is within that Namespace. Other cluster-scoped ones have none.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: within}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: ['*'], apiVersions: [v1], operations: [CREATE], resources: [namespaces, clusterroles]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'within': has(request.namespace) ? request.namespace : 'none'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: within}
  spec: {policyName: within}
- apiVersion: v1
  kind: Namespace
  metadata: {name: lab}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: viewer}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata: {name: lab, labels: {within: lab}}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: viewer, labels: {within: none}}
