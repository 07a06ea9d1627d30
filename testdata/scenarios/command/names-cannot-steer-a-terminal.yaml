about: The names of files and resources cannot start a line or steer a terminal.
files:
  "a\n::error::\u001b[2J.yaml": |
    apiVersion: v1
    kind: Pod
    metadata:
      name: "w\n\e[2J"
      namespace: shop
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
run: [check, --format, text]
expect: {exit: 0, stdout: {lacks: ["\u001b"], counts: {"\n": 2}}}
then:
  - run: [check, --format, github]
    expect: {exit: 0, stdout: {lacks: ["\u001b"], counts: {"\n": 2}}}
