about: Ignored files, hidden folders and documents that are no resources are passed over.
files:
  ".gitignore": |
    build/
  app/.krmignore: |
    *.draft.yaml
  app/build/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  app/pod.draft.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  app/.cache/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  app/pod.txt: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: broken
      annotations:
        gke-gcsfuse/volumes: maybe
    spec:
      containers: [{name: app, image: app}]
  app/other.yaml: |
    - a list
    ---
    text
    ---
    kind: Pod
    metadata: 3
    ---
    # Nothing.
  app/empty.json: ""
  app/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [check, --strict]
expect: {exit: 0, exactly: true, findings: []}
then:
  - run: [check, --strict, app]
    expect: {exit: 0, exactly: true, findings: []}
  - run: [check, app/pod.txt]
    expect:
      exit: 1
      exactly: true
      findings:
        - {severity: error, code: invalid-annotation, file: app/pod.txt, line: 6, column: 5}
