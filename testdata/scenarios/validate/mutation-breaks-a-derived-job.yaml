about: What a controller makes is judged with the mutations that no file shows.
files:
  report.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report, namespace: shop}
    spec:
      schedule: "@daily"
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: OnFailure
              containers: [{name: app, image: example.com/report:1}]
  policy.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: retries}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [batch], apiVersions: [v1], operations: [CREATE], resources: [jobs]}]
      reinvocationPolicy: Never
      mutations:
        - patchType: ApplyConfiguration
          applyConfiguration: {expression: "Object{spec: Object.spec{backoffLimitPerIndex: 1}}"}
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: retries}
    spec: {policyName: retries}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: invalid-value, file: report.yaml, line: 7, mentions: [in the Job, backoffLimitPerIndex]}
