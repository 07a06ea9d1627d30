about: A list, or an item of one, that lacks its type would be left out, so it is an error.
files:
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {colour: blue}
  list.yaml: |
    items:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
run: [render, --stdout]
expect:
  exit: 1
  findings:
    - {severity: error, code: not-a-resource, file: list.yaml}
then:
  - files:
      list.yaml: |
        apiVersion: v1
        kind: List
        items:
          - {apiVersion: v1, metadata: {name: a}}
    run: [render, --stdout]
    expect:
      exit: 1
      findings:
        - {severity: error, code: not-a-resource, file: list.yaml, line: 4}
