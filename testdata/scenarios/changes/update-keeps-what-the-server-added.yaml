about: An update keeps a label that a policy added when the object was created, so a policy that needs the label passes it.
origin: ran kube-apiserver 1.34, with the mutating policy as v1beta1
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: cheap
  shop/policies.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: add-the-team
    spec:
      matchConstraints:
        resourceRules:
          - apiGroups: [""]
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
      reinvocationPolicy: Never
      mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: >-
              Object{metadata: Object.metadata{labels: {'team': 'orchard'}}}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata:
      name: add-the-team
    spec:
      policyName: add-the-team
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: needs-a-team
    spec:
      matchConstraints:
        resourceRules:
          - apiGroups: [""]
            apiVersions: [v1]
            operations: [CREATE, UPDATE]
            resources: [configmaps]
      validations:
        - expression: >-
            has(object.metadata.labels) && 'team' in object.metadata.labels
          message: name the team
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: needs-a-team
    spec:
      policyName: needs-a-team
      validationActions: [Deny]
files:
  shop/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
    data:
      apple: dear
run: [check, --base, main]
expect:
  exit: 0
