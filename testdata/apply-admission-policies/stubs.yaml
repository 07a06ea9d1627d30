about: Policies, bindings and params may be stubs, and may be repeated. A stub is not admitted.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    paramKind: {apiVersion: v1, kind: ConfigMap}
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': params.data.owner}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {policyName: owner, paramRef: {name: team, parameterNotFoundAction: Deny}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: owner, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    paramKind: {apiVersion: v1, kind: ConfigMap}
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': params.data.owner}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: owner, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {policyName: owner, paramRef: {name: team, parameterNotFoundAction: Deny}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: team, namespace: shop, annotations: {config.kubernetes.io/local-config: 'true'}}
  data: {owner: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: team, namespace: shop, annotations: {config.kubernetes.io/local-config: 'true'}}
  data: {owner: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: theirs, namespace: shop, annotations: {config.kubernetes.io/local-config: 'true'}}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, labels: {owner: shop}}
