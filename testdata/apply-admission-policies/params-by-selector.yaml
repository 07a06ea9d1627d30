about: A selector gives one run for each param.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: copy}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [services]}
    reinvocationPolicy: Never
    paramKind: {apiVersion: v1, kind: ConfigMap}
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{metadata: Object.metadata{annotations: {params.metadata.name: params.data.value}}}'
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: copy}
  spec:
    policyName: copy
    paramRef: {selector: {matchLabels: {try: param}}, parameterNotFoundAction: Allow}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: owner, namespace: shop, labels: {try: param}}
  data: {value: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: tier, namespace: shop, labels: {try: param}}
  data: {value: gold}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: other, namespace: shop}
  data: {value: x}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {clusterIP: None}
- apiVersion: v1
  kind: Service
  metadata: {name: elsewhere, namespace: lab}
  spec: {clusterIP: None}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, annotations: {owner: shop, tier: gold}}
    spec: {clusterIP: None}
then:
- remove: [ConfigMap/tier]
