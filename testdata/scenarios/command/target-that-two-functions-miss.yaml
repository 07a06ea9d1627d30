about: A target that two functions miss is reported once.
files:
  user.yaml: |
    apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLUser
    metadata: {name: app}
    spec:
      instanceRef:
        name: db
run: [check]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning}
