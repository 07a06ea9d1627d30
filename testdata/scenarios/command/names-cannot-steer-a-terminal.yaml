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
          image: app
run: [check, --format, text]
expect: {exit: 1, stdout: {lacks: ["\u001b"], counts: {"\n": 3}}}
then:
  - run: [check, --format, github]
    expect: {exit: 1, stdout: {lacks: ["\u001b"], counts: {"\n": 3}}}
