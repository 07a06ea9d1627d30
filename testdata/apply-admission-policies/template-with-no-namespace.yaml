about: A cluster-scoped resource does not say where its pods go, so its templates are not taken to be in `default`.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: home}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{subdomain: request.namespace}}'}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: home}
  spec: {policyName: home}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: runtimes.example.com, annotations: {config.kubernetes.io/local-config: 'true'}}
  spec: {group: example.com, scope: Cluster, names: {kind: Runtime, plural: runtimes}}
- apiVersion: example.com/v1
  kind: Runtime
  metadata: {name: torch}
  spec:
    template: {spec: {containers: [{name: app, image: 'example.com/app:1'}]}}
expect:
  exit: 0
