about: A chart is passed over, with a note that gives the pipe.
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
run: [check, --format, text, --strict]
expect: {exit: 0, stdout: {has: ["note: ", "helm template './charts/my shop' | preadmit check -"]}}
then:
  - run: [check, --format, text, --as-files]
    expect: {exit: 0, stdout: {has: ["note: ", "helm template './charts/my shop' | preadmit check -"]}}
  - run: [check, charts]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: no-resources, file: charts}
        - {severity: info, code: passed-over, file: charts/my shop/Chart.yaml, line: 1, column: 1}
