about: A field that a chart's defaults leave blank is only a warning, since its installer may give the value. With values, it is an error.
needs: [helm]
files:
  backup/Chart.yaml: |
    apiVersion: v2
    name: backup
    version: 1.0.0
  backup/templates/job.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: backup}
    spec:
      schedule: {{ .Values.schedule }}
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers: [{name: backup, image: example.com/backup}]
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: missing-field, mentions: [schedule]}
then:
  - files:
      backup/values-prod.yaml: |
        schedules: "@daily"
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: missing-field, mentions: [schedule]}
