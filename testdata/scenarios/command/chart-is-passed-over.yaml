about: A render in place passes over a chart, with a note.
files:
  charts/my shop/Chart.yaml: |
    name: shop
  charts/my shop/templates/pod.yaml: "{{ if }: ]"
  web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
run: [render, --strict]
expect:
  exit: 0
  exactly: true
  findings:
    - {severity: info, code: passed-over, file: charts/my shop/Chart.yaml, line: 1, column: 1}
then:
  - run: [render, --as-files]
    expect: {exit: 0, findings: [{severity: info, code: passed-over}]}
