about: A template that is in no chart is passed over with a note, and stops manifests from being printed. A manifest that holds one is read.
files:
  samples/templates/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: {{ .Values.name }}}
    data: {colour: blue}
  samples/templates/b.yaml: |
    {% if shop %}
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: b}
    data: {colour: blue}
    {% endif %}
  samples/templates/c.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      annotations:
        note: |
          {{ name }}
    spec:
      containers: [{name: web, image: example.com/web}]
      serviceAccountName: absent
run: [check]
expect:
  exit: 0
  findings:
    - {severity: info, code: passed-over, file: samples/templates/a.yaml}
    - {severity: info, code: passed-over, file: samples/templates/b.yaml}
    - {severity: warning, code: missing-target, file: samples/templates/c.yaml}
then:
  - run: [render, --stdout]
    expect:
      exit: 1
      findings:
        - {severity: error, code: unreadable-input}
