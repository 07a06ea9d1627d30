about: A mutation of a CronJob's Job is never written, but the Job's validations and its Pod see it.
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: tidy}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE], resources: [jobs]}
    reinvocationPolicy: Never
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |-
          Object{spec: Object.spec{ttlSecondsAfterFinished: 60,
            template: Object.spec.template{spec: Object.spec.template.spec{hostNetwork: true}}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: tidy}
  spec: {policyName: tidy}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: is-tidy}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE], resources: [jobs]}
    validations:
    - expression: |-
        has(object.spec.ttlSecondsAfterFinished) && request.userInfo.username.endsWith(':cronjob-controller')
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: is-tidy}
  spec: {policyName: is-tidy, validationActions: [Deny]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: no-host}
  spec:
    matchConstraints:
      resourceRules:
      - {apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    validations:
    - expression: |-
        !has(object.spec.hostNetwork) || !('system:serviceaccounts:kube-system' in request.userInfo.groups)
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: no-host}
  spec: {policyName: no-host, validationActions: [Warn]}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop}
  spec:
    schedule: 0 3 * * *
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            containers: [{name: app, image: report}]
expect:
  exit: 0
  results:
  - {severity: warning, resource: CronJob/report, field: spec.jobTemplate.spec.template, code: failed-validation, mentions: [no-host]}
