about: A file that cannot be parsed, and shows no sign of being a manifest, does not fail the check.
files:
  hosts/templates/inventory.yml: |
    {% for host in hosts %}
    - {{ host }}
    {% endfor %}
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/app.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
run: [check]
expect:
  exit: 0
then:
  - files:
      shop/namespace.yaml: |
        apiVersion: v1
        kind: Namespace
        metadata:
          name: shop
          labels:
            pod-security.kubernetes.io/enforce: baseline
      shop/app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
        spec:
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              volumes:
                - name: logs
                  hostPath: {path: /var/log}
              containers:
                - name: app
                  image: registry.example.com/shop/web:1.4
                  volumeMounts:
                    - {name: logs, mountPath: /logs}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, file: shop/app.yaml, mentions: [hostPath]}
