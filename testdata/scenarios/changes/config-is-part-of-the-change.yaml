about: A change to the config checks every cluster, and an error in it is never old.
needs: [git]
committed:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {accept: [{code: missing-target}]}
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "web:1", envFrom: [{configMapRef: {name: settings}}]}]
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {}
run: [check, --base, main]
expect:
  exit: 0
  findings:
    - {severity: warning, code: missing-target}
then:
  - run: [check, --base, main, --set, inject-gcsfuse.nothing=1]
    expect:
      exit: 1
      findings:
        - {severity: error, code: invalid-option}
      more: true
  - run: [check, --base, mian]
    expect:
      exit: 1
      findings:
        - {severity: error, code: unreadable-base}
