about: A Pod's field that its workload's template may not have is left to the cluster.
items:
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: deadline}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          object.metadata.labels.app == 'deadline'
            ? Object{spec: Object.spec{activeDeadlineSeconds: 3600}}
            : Object{spec: Object.spec{restartPolicy: object.metadata.labels.app}}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: deadline}
  spec: {policyName: deadline}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: deadline}}
    template: {metadata: {labels: {app: deadline}}, spec: {containers: [{name: app, image: 'example.com/app:1'}]}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop}
  spec:
    selector: {matchLabels: {app: Never}}
    template: {metadata: {labels: {app: Never}}, spec: {containers: [{name: app, image: 'example.com/app:1'}]}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: forever, namespace: shop}
  spec:
    template:
      metadata: {labels: {app: Always}}
      spec: {restartPolicy: Never, containers: [{name: app, image: 'example.com/app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: once, namespace: shop}
  spec:
    template:
      metadata: {labels: {app: deadline}}
      spec: {restartPolicy: Never, containers: [{name: app, image: 'example.com/app:1'}]}
expect:
  exit: 0
  changed:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: once, namespace: shop}
    spec:
      template:
        metadata: {labels: {app: deadline}}
        spec: {restartPolicy: Never, containers: [{name: app, image: 'example.com/app:1'}], activeDeadlineSeconds: 3600}
  results:
  - {severity: warning, resource: Deployment/web, code: unwritten-change, mentions: [activeDeadlineSeconds]}
  - {severity: warning, resource: DaemonSet/agent, code: unwritten-change, mentions: [restartPolicy]}
  - {severity: warning, resource: Job/forever, code: unwritten-change, mentions: [restartPolicy]}
