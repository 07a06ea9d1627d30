about: A JSON or YAML file in a ConfigMap or Secret gets a warning if it does not parse, unless it is a template.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: files}
  data:
    broken.yml: "a: 1\nb: [2\n"
    dashboard.json: "{\n\"legend\": \"{{pod}}\",\n\"a\": 1,\n\"b\": 2,\n}"
    template.json: '{"retries": ${RETRIES}}'
    empty.json: ""
    notes.txt: "{"
- apiVersion: v1
  kind: Secret
  metadata: {name: files}
  data: {keys.json: eyJhIjo=}
expect:
  exit: 0
  results:
  - {severity: warning, resource: ConfigMap/files, code: unparsable-text, field: data.broken.yml, mentions: [YAML]}
  - {severity: warning, resource: ConfigMap/files, code: unparsable-text, field: data.dashboard.json, mentions: [line 5]}
  - {severity: warning, resource: Secret/files, code: unparsable-text, field: data.keys.json}
