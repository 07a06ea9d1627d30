about: A policy's record that names a pod template which has moved is reported, as the other records are.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  web.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: web
      namespace: shop
      annotations:
        preadmit.dev/apply-admission-policies: '{"v":1,"bindings":["mirror"],"edits":[{"at":["spec","template","spec","containers",{"name":"app"},"image"],"wrote":"dea01df011bc","was":"registry.example.com/web:1"}]}'
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            metadata:
              labels:
                app: web
            spec:
              containers:
              - name: app
                image: mirror.example.com/registry.example.com/web:1
              restartPolicy: Never
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, code: stale-record, file: web.yaml}
