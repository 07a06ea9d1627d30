apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: default-owner
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [services]}
  matchConditions:
    - name: has-no-owner
      expression: "!object.metadata.?labels.owner.hasValue()"
  reinvocationPolicy: Never
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{metadata: Object.metadata{labels: {"owner": params.data.owner}}}'
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: default-owner
spec:
  policyName: default-owner
  paramRef: {name: team, parameterNotFoundAction: Deny}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: team
  namespace: shop
data:
  owner: retail # it was checkout at the last render
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  labels:
    owner: checkout
  annotations:
    preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["default-owner"],"edits":[{"at":["metadata","labels","owner"],"wrote":"c4164370a143","parents":1}]}'
spec:
  ports:
    - port: 80
