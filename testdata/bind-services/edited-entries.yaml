about: A recorded entry that the user pointed at another Secret stays, as does a root that the user changed.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}', preadmit.dev/bind-services: '{"v":1,"env":{"132ecd7f-2056-566b-9256-ce7ad215bd4c":["PGHOST"]},"root":["app"]}'}
    spec:
      template:
        spec:
          containers:
            - name: app
              env:
                - {name: SERVICE_BINDING_ROOT, value: /mine}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: renamed, key: host}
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
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /mine}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: renamed, key: host}
