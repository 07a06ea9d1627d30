about: A place does not depend on how the file was saved.
files:
  pod.yaml: "\uFEFFapiVersion: v1\r\nkind: Pod\r\nmetadata:\r\n  name: web\r\n  namespace: shop\r\nspec:\r\n  containers:\r\n    - name: app\r\n      envFrom:\r\n        - configMapRef:\r\n            name: settings # shared\r\n      image: app\r\n"
run: [check]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: warning, code: missing-target, file: pod.yaml, line: 11, column: 13}
then:
  - files:
      pod.yaml: "\uFEFF{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"a\",\"annotations\":{\"a\":\"é\"}},\"spec\":{\"serviceAccountName\":\"x\",\"containers\":[{\"name\":\"app\",\"image\":\"app\"}]}}"
    run: [check]
    expect:
      exit: 0
      exactly: true
      findings:
        - {severity: warning, code: missing-target, file: pod.yaml, line: 1, column: 89}
