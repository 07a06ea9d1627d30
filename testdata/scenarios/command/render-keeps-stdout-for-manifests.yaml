about: A render prints its findings on stderr, whatever their format.
run: [render, "-", --set, update-name-refs.dangling=warning]
stdin: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
  spec:
    containers:
      - name: app
        envFrom:
          - configMapRef:
              name: settings # shared
        image: app
expect:
  exit: 0
  exactly: true
  findings:
    - {code: missing-target}
  stdout:
    is: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
        namespace: shop
      spec:
        containers:
          - name: app
            envFrom:
              - configMapRef:
                  name: settings # shared
            image: app
