about: A policy on updates judges a resource that the base had, and neither a new resource nor a run with no base.
origin: ran kube-apiserver 1.34
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: keep-the-owner
    spec:
      matchConstraints:
        resourceRules:
          - apiGroups: [""]
            apiVersions: [v1]
            operations: [UPDATE]
            resources: [configmaps]
      validations:
        - expression: >-
            object.metadata.labels.owner == oldObject.metadata.labels.owner
          message: the owner may not change
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: keep-the-owner
    spec:
      policyName: keep-the-owner
      validationActions: [Deny]
  shop/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
      labels: {owner: orchard}
    data:
      apple: cheap
files:
  shop/prices.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: prices
      namespace: shop
      labels: {owner: sales}
    data:
      apple: cheap
  shop/offers.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: offers
      namespace: shop
      labels: {owner: sales}
    data:
      apple: cheap
run: [check, --base, main]
expect:
  exit: 1
  findings:
    - {severity: error, code: failed-validation, file: shop/prices.yaml, mentions: [the owner may not change]}
then:
  - run: [check]
    expect:
      exit: 0
