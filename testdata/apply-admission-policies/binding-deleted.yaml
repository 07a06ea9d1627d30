about: When its binding goes, what a policy added is taken out, and what it replaced or removed comes back.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: standards}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{metadata: Object.metadata{labels: {'tier': 'standard'}}}
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{spec: Object.spec{revisionHistoryLimit: 3}}'
    - patchType: JSONPatch
      jsonPatch:
        expression: |-
          has(object.spec.template.spec.nodeName) ? [JSONPatch{op: 'remove', path: '/spec/template/spec/nodeName'}] : []
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: standards}
  spec: {policyName: standards}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: mesh}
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
          Object{
            metadata: Object.metadata{annotations: {'mesh.example.com/injected': 'true'}},
            spec: Object.spec{initContainers: [Object.spec.initContainers{name: 'mesh', image: 'registry.example.com/platform/mesh:1', restartPolicy: 'Always',
              resources: Object.spec.initContainers.resources{limits: {'memory': '64Mi'}}}]}
          }
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: mesh}
  spec: {policyName: mesh}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, labels: {tier: gold}}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        nodeName: node-7
        initContainers: [{name: migrate, image: 'registry.example.com/shop/web:1.4'}]
        containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: worker, namespace: shop}
  spec:
    selector: {matchLabels: {app: worker}}
    template:
      metadata: {labels: {app: worker}}
      spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop, labels: {tier: standard}}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}, annotations: {mesh.example.com/injected: 'true'}}
        spec:
          initContainers:
          - {name: migrate, image: 'registry.example.com/shop/web:1.4'}
          - name: mesh
            image: registry.example.com/platform/mesh:1
            resources: {limits: {memory: 64Mi}}
            restartPolicy: Always
          containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
      revisionHistoryLimit: 3
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: worker, namespace: shop, labels: {tier: standard}}
    spec:
      selector: {matchLabels: {app: worker}}
      template:
        metadata: {labels: {app: worker}, annotations: {mesh.example.com/injected: 'true'}}
        spec:
          containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
          initContainers:
          - name: mesh
            image: registry.example.com/platform/mesh:1
            resources: {limits: {memory: 64Mi}}
            restartPolicy: Always
      revisionHistoryLimit: 3
then:
- {remove: [MutatingAdmissionPolicyBinding/standards]}
- {remove: [MutatingAdmissionPolicyBinding/mesh]}
