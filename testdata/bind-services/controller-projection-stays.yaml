about: A projection with an unknown id that is not version 5 is the controller's. Ours is sorted in beside it, and leaves without a trace.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: MQ_URL
                  valueFrom:
                    secretKeyRef: {name: queue-login, key: uri}
              volumeMounts:
                - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                  mountPath: /bindings/queue
                  readOnly: true
          volumes:
            - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: queue-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: queue-login}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: DB_HOST, key: host}
        - {name: PGUSER, key: username}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: queue-login
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: DB_HOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                  - name: MQ_URL
                    valueFrom:
                      secretKeyRef: {name: queue-login, key: uri}
                  - name: PGUSER
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: username}
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                  - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                    mountPath: /bindings/queue
                    readOnly: true
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
              - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: queue-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: DB_HOST, key: host}
          - {name: PGUSER, key: username}
then:
  - remove: [ServiceBinding/orders]
