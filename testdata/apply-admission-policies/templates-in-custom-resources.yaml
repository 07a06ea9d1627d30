about: A policy on Pods reaches each template of a custom resource, which owns those Pods.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: class}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{spec: Object.spec{priorityClassName: object.metadata.ownerReferences[0].kind.lowerAscii()}}'
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: class}
  spec: {policyName: class}
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: shop}
  spec:
    headGroupSpec: {template: {spec: {containers: [{name: app, image: 'example.com/app:1'}]}}}
    workerGroupSpecs:
    - groupName: gpu
      replicas: 2
      template: {spec: {containers: [{name: app, image: 'example.com/app:1'}]}}
expect:
  exit: 0
  changed:
  - apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: train, namespace: shop}
    spec:
      headGroupSpec:
        template: {spec: {containers: [{name: app, image: 'example.com/app:1'}], priorityClassName: raycluster}}
      workerGroupSpecs:
      - groupName: gpu
        replicas: 2
        template: {spec: {containers: [{name: app, image: 'example.com/app:1'}], priorityClassName: raycluster}}
then:
- remove: [MutatingAdmissionPolicyBinding/class]
