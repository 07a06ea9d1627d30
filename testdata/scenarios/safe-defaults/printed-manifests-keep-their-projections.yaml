about: A projection that has neither a record nor a binding is not ours to remove, so rendering printed manifests again changes nothing.
files:
  deploy/manifests.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
          annotations:
            projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              env:
                - name: SERVICE_BINDING_ROOT
                  value: /bindings
                - name: PGHOST
                  valueFrom:
                    secretKeyRef:
                      name: orders-login
                      key: host
              volumeMounts:
                - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                  mountPath: /bindings/orders
                  readOnly: true
          volumes:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret:
                      name: orders-login
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: orders-login
      namespace: shop
    stringData: {type: postgresql, host: db.example.com, replica: db2.example.com, password: made-up}
run: [render, deploy]
expect:
  exit: 0
