about: A run whose config is a binding leaves the projection of an earlier such run.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
functionConfig:
  apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders, namespace: shop}
  spec:
    service: {apiVersion: v1, kind: Secret, name: orders-login}
    workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    env:
      - {name: PGHOST, key: host}
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: CACHE_URL
                  valueFrom:
                    secretKeyRef: {name: cache-login, key: uri}
              volumeMounts:
                - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                  mountPath: /bindings/cache
                  readOnly: true
          volumes:
            - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: cache-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: CACHE_URL
                    valueFrom:
                      secretKeyRef: {name: cache-login, key: uri}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                  - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                    mountPath: /bindings/cache
                    readOnly: true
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
