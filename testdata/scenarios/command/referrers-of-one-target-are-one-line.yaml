about: The resources that name one missing target are one line of the report.
files:
  a.yaml: |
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
  b.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: job
      namespace: shop
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
          image: app
  c.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: job
      namespace: elsewhere
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef:
                name: settings # shared
          image: app
run: [check, --format, text]
expect:
  exit: 0
  stdout:
    has: [" (also named by Pod shop/job at b.yaml:11:13) [missing-target]\nc.yaml:11:13: ", "\n0 errors, 3 warnings"]
    counts: {"\n": 3}
