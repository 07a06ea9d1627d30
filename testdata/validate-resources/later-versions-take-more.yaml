about: The newest Kubernetes, which is the default, takes fields, names and operators that 1.34 refuses.
items:
- {apiVersion: v1, kind: Service, metadata: {name: 2shop}, spec: {ports: [{port: 80}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    tolerations: [{key: example.com/uptime, operator: Gt, value: "950"}]
    initContainers: [{name: setup, image: example.com/app:1, restartPolicy: Never}]
    containers: [{name: app, image: example.com/app:1}]
    volumes: [{name: scratch, emptyDir: {mode: 448}}]
expect:
  exit: 0
  results: []
