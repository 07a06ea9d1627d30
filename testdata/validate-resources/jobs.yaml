about: A Job's pods finish, its indexes add up, and a CronJob's schedule parses.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: restarts, namespace: shop}
  spec:
    template: {spec: {containers: [{name: app, image: example.com/app:1}]}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: selector, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: no-completions, namespace: shop}
  spec:
    completionMode: Indexed
    parallelism: 2
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: not-indexed, namespace: shop}
  spec:
    backoffLimitPerIndex: 1
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: codes, namespace: shop}
  spec:
    podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [2, 1]}}]}
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: sunday, namespace: shop}
  spec:
    schedule: "0 0 * * 7"
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}}}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: zone, namespace: shop}
  spec:
    schedule: "@daily"
    timeZone: europe/berlin
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}}}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: nightly-reconciliation-of-orders-with-the-warehouse-ledger, namespace: shop}
  spec:
    schedule: "@daily"
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}}}
expect:
  exit: 1
  results:
  - {severity: error, resource: Job/restarts, code: missing-field, field: spec.template.spec.restartPolicy}
  - {severity: error, resource: Job/selector, code: invalid-value, field: spec.selector}
  - {severity: error, resource: Job/no-completions, code: missing-field, field: spec.completions}
  - {severity: error, resource: Job/not-indexed, code: invalid-value, field: spec.backoffLimitPerIndex}
  - {severity: error, resource: Job/codes, code: invalid-value, field: "spec.podFailurePolicy.rules[0].onExitCodes.values"}
  - {severity: error, resource: CronJob/sunday, code: invalid-value, field: spec.schedule, mentions: ['weekday']}
  - {severity: error, resource: CronJob/zone, code: invalid-value, field: spec.timeZone}
  - {severity: error, resource: CronJob/nightly-reconciliation-of-orders-with-the-warehouse-ledger, code: invalid-value, field: metadata.name}
