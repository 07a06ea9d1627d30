about: An apply configuration may not hold an atomic list, map or struct, even where the resource has none yet.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: spot}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{tolerations: [Object.spec.tolerations{key: 'spot', operator: 'Exists'}]}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: spot}
  spec: {policyName: spot, matchResources: {objectSelector: {matchLabels: {want: spot}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: pool}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{nodeSelector: {'pool': 'general'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: pool}
  spec: {policyName: pool, matchResources: {objectSelector: {matchLabels: {want: pool}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: node-name}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{containers: [Object.spec.containers{name: 'app', env: [Object.spec.containers.env{
            name: 'NODE', valueFrom: Object.spec.containers.env.valueFrom{fieldRef: Object.spec.containers.env.valueFrom.fieldRef{fieldPath: 'spec.nodeName'}}
          }]}]}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: node-name}
  spec:
    policyName: node-name
    matchResources: {objectSelector: {matchLabels: {want: node}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: list, namespace: shop, labels: {want: spot}}
  spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: map, namespace: shop, labels: {want: pool}}
  spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: struct, namespace: shop, labels: {want: node}}
  spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: untouched, namespace: shop}
  spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/list, code: failed-policy, mentions: [spot]}
  - {severity: error, resource: Pod/map, code: failed-policy, mentions: [pool]}
  - {severity: error, resource: Pod/struct, code: failed-policy, mentions: [node-name]}
