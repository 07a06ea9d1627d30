about: A policy on Pods reaches the template of each workload. Its objectSelector reads the labels of the template, not of the workload.
origin: ran kube-apiserver 1.34.3 on the Pod of each template
items:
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
  spec: {policyName: mesh, matchResources: {objectSelector: {matchLabels: {mesh: 'on'}}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web, mesh: 'on'}}
      spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop}
  spec:
    schedule: 5 4 * * *
    jobTemplate:
      spec:
        template:
          metadata: {labels: {app: report, mesh: 'on'}}
          spec:
            restartPolicy: Never
            containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, labels: {mesh: 'on'}}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec: {containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, mesh: 'on'}, annotations: {mesh.example.com/injected: 'true'}}
        spec:
          containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
          initContainers:
          - name: mesh
            image: registry.example.com/platform/mesh:1
            resources: {limits: {memory: 64Mi}}
            restartPolicy: Always
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report, namespace: shop}
    spec:
      schedule: 5 4 * * *
      jobTemplate:
        spec:
          template:
            metadata:
              labels: {app: report, mesh: 'on'}
              annotations: {mesh.example.com/injected: 'true'}
            spec:
              restartPolicy: Never
              containers: [{name: app, image: 'registry.example.com/shop/web:1.4'}]
              initContainers:
              - name: mesh
                image: registry.example.com/platform/mesh:1
                resources: {limits: {memory: 64Mi}}
                restartPolicy: Always
