about: An ApplyConfiguration fails on an unknown field, a wrong type, or a repeated key in itself or in the resource.
origin: ran kube-apiserver 1.34.3
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: ApplyAdmissionPolicies
  metadata: {name: config}
  spec: {kubernetesVersion: '1.34'}
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: unknown}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{hostName: 'web'}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: unknown}
  spec: {policyName: unknown, matchResources: {objectSelector: {matchLabels: {try: unknown}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: mistyped}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{hostNetwork: 'yes'}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: mistyped}
  spec: {policyName: mistyped, matchResources: {objectSelector: {matchLabels: {try: type}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: repeats}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{volumes: [Object.spec.volumes{name: 'a'}, Object.spec.volumes{name: 'a'}]}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: repeats}
  spec: {policyName: repeats, matchResources: {objectSelector: {matchLabels: {try: repeats}}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: label}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'seen': 'yes'}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: label}
  spec: {policyName: label, matchResources: {objectSelector: {matchLabels: {try: env}}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: unknown, namespace: shop, labels: {try: unknown}}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: type, namespace: shop, labels: {try: type}}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: repeats, namespace: shop, labels: {try: repeats}}
  spec: {containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: env, namespace: shop, labels: {try: env}}
  spec:
    containers:
    - {name: app, image: 'example.com/app:1', env: [{name: A, value: one}, {name: A, value: two}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Pod/unknown, code: failed-policy, mentions: [unknown]}
  - {severity: error, resource: Pod/type, code: failed-policy, mentions: [mistyped]}
  - {severity: error, resource: Pod/repeats, code: failed-policy, mentions: [repeats]}
  - {severity: error, resource: Pod/env, code: failed-policy, mentions: [label]}
