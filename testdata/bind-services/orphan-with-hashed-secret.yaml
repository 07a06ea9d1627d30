about: A recorded orphan whose Secret has since had a hash added is undone, but for a root that the record lacks. An orphan with no record stays whole.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
        preadmit.dev/bind-services: '{"v":1,"env":{"132ecd7f-2056-566b-9256-ce7ad215bd4c":["PGHOST"]}}'
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - name: TOKEN
                  valueFrom:
                    secretKeyRef: {name: api-token, key: token}
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login-7g2k9d5hbt, key: host}
              volumeMounts:
                - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                  mountPath: /bindings/orders
                  readOnly: true
          volumes:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login-7g2k9d5hbt}
        metadata:
          annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: printed
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - name: TOKEN
                  valueFrom:
                    secretKeyRef: {name: api-token, key: token}
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login-7g2k9d5hbt, key: host}
              volumeMounts:
                - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                  mountPath: /bindings/orders
                  readOnly: true
          volumes:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login-7g2k9d5hbt}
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
                image: example.com/app:1
                env:
                  - name: TOKEN
                    valueFrom:
                      secretKeyRef: {name: api-token, key: token}
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
