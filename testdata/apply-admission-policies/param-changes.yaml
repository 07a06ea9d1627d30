about: A policy that fills in only what is missing still follows its param, because the last render is undone first. A value that the user then writes is theirs.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: default-owner}
  spec:
    paramKind: {apiVersion: v1, kind: ConfigMap}
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
    matchConditions:
    - name: unset
      expression: '!object.metadata.?labels.owner.hasValue()'
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'owner': params.data.owner}}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: default-owner}
  spec: {policyName: default-owner, paramRef: {name: team, parameterNotFoundAction: Deny}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: team, namespace: shop}
  data: {owner: shop}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80}]}
- apiVersion: v1
  kind: Service
  metadata: {name: api, namespace: shop, labels: {app: api}}
  spec: {selector: {app: web}, ports: [{port: 80}]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop, labels: {owner: shop}}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  - apiVersion: v1
    kind: Service
    metadata: {name: api, namespace: shop, labels: {app: api, owner: shop}}
    spec: {selector: {app: web}, ports: [{port: 80}]}
then:
- {patch: [{resource: ConfigMap/team, merge: {data: {owner: retail}}}]}
- {patch: [{resource: Service/web, merge: {metadata: {labels: {owner: growth}}}}]}
- {remove: [MutatingAdmissionPolicy/default-owner, MutatingAdmissionPolicyBinding/default-owner]}
