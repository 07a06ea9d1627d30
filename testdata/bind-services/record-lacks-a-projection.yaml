about: A projection that the record does not list, and whose binding is gone, stays beside one that is made again.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}', projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}', preadmit.dev/bind-services: '{"v":1,"env":{"5c242528-3aa6-59a6-a329-4f346cfb5dd2":["CACHE"]},"root":["app"]}'}
    spec:
      template:
        spec:
          containers:
            - name: app
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: CACHE
                  valueFrom:
                    secretKeyRef: {name: cache-login, key: uri}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: host}
              volumeMounts:
                - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
                - {name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2, mountPath: /bindings/cache, readOnly: true}
          volumes:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login}
            - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: cache-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login, projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: cache
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/bind-services: '{"v":1,"markedLocal":true}'}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: CACHE, key: uri}
expect:
  exit: 0
