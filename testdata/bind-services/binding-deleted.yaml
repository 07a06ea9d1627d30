about: Deleting bindings one by one takes out each projection, and the root with the last; a root that the user wrote stays. Adding one back gives one root.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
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
                - {name: TZ, value: UTC}
            - name: worker
              image: example.com/worker:1
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - {name: TZ, value: UTC}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      type: postgresql
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGHOST, key: host}
        - {name: DB_TYPE, key: type}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
          projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
              projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c: postgresql
              projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: TZ, value: UTC}
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: DB_TYPE
                    valueFrom:
                      fieldRef:
                        fieldPath: metadata.annotations['projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c']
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
              - name: worker
                image: example.com/worker:1
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - {name: TZ, value: UTC}
                  - name: DB_TYPE
                    valueFrom:
                      fieldRef:
                        fieldPath: metadata.annotations['projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c']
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
                    - downwardAPI:
                        items:
                          - path: type
                            fieldRef:
                              fieldPath: metadata.annotations['projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c']
              - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: cache-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        type: postgresql
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: PGHOST, key: host}
          - {name: DB_TYPE, key: type}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: cache
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: cache-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
then:
  - remove: [ServiceBinding/orders]
  - remove: [ServiceBinding/cache]
  - items:
      - apiVersion: servicebinding.io/v1
        kind: ServiceBinding
        metadata: {name: cache, namespace: shop}
        spec:
          service: {apiVersion: v1, kind: Secret, name: cache-login}
          workload: {apiVersion: apps/v1, kind: Deployment, name: web}
