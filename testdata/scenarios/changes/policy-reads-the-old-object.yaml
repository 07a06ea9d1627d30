about: A resource that is already deployed is admitted as an update, with its old self as oldObject.
origin: ran kube-apiserver 1.34
needs: [git]
committed:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: no-new-previews
    spec:
      matchConstraints:
        resourceRules:
          - apiGroups: ["orchard.example.com"]
            apiVersions: [v1]
            operations: [CREATE, UPDATE]
            resources: [caches]
      validations:
        - expression: >-
            object.spec.channel == 'stable' ||
            (oldObject != null && oldObject.spec.channel == 'preview')
          message: a cache may not move to the preview channel
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: no-new-previews
    spec:
      policyName: no-new-previews
      validationActions: [Deny]
  crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: caches.orchard.example.com
    spec:
      group: orchard.example.com
      scope: Namespaced
      names: {kind: Cache, plural: caches}
      versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    channel: {type: string}
                    shards: {type: integer}
  app.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      channel: preview
      shards: 2
files:
  app.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      channel: preview
      shards: 3
run: [check, --base, main]
expect:
  exit: 0
