about: A volume with neither a record nor a binding stays, though its id is a derived one.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: host}
              volumeMounts:
                - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
          volumes:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
expect:
  exit: 0
