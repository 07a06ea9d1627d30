about: A projection is undone with the mapping that it stashed, and made again with the new one.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.apps.example.com}
    spec:
      versions:
        - version: "*"
          annotations: .spec.pod.annotations
          containers:
            - {path: .spec.main, volumeMounts: .mounts}
          volumes: .spec.pod.volumes
  - apiVersion: apps.example.com/v1
    kind: Worker
    metadata:
      name: mailer
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.podAnnotations","containers":[{"path":".spec.main","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.helper","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
    spec:
      main:
        image: example.com/mailer:1
        env:
          - {name: SERVICE_BINDING_ROOT, value: /bindings}
          - name: PGHOST
            valueFrom:
              secretKeyRef: {name: orders-login, key: host}
        volumeMounts:
          - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
            mountPath: /bindings/orders
            readOnly: true
      helper:
        image: example.com/helper:1
        env:
          - {name: SERVICE_BINDING_ROOT, value: /bindings}
          - name: PGHOST
            valueFrom:
              secretKeyRef: {name: orders-login, key: host}
        volumeMounts:
          - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
            mountPath: /bindings/orders
            readOnly: true
      podAnnotations:
        projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: orders-login
        projector.servicebinding.io/type-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: postgresql
      volumes:
        - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
          projected:
            defaultMode: 420
            sources:
              - secret: {name: orders-login}
              - downwardAPI:
                  items:
                    - path: type
                      fieldRef:
                        fieldPath: metadata.annotations['projector.servicebinding.io/type-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13']
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop, uid: 7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13}
    spec:
      type: postgresql
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps.example.com/v1, kind: Worker, name: mailer}
      env:
        - {name: PGHOST, key: host}
expect:
  exit: 0
  changed:
    - apiVersion: apps.example.com/v1
      kind: Worker
      metadata:
        name: mailer
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.pod.annotations","containers":[{"path":".spec.main","env":".env","volumeMounts":".mounts"}],"volumes":".spec.pod.volumes"}]}'
      spec:
        main:
          image: example.com/mailer:1
          env:
            - {name: SERVICE_BINDING_ROOT, value: /bindings}
            - name: PGHOST
              valueFrom:
                secretKeyRef: {name: orders-login, key: host}
          mounts:
            - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
              mountPath: /bindings/orders
              readOnly: true
        helper:
          image: example.com/helper:1
          env:
            - {name: SERVICE_BINDING_ROOT, value: /bindings}
        pod:
          annotations:
            projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: orders-login
            projector.servicebinding.io/type-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: postgresql
          volumes:
            - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login}
                  - downwardAPI:
                      items:
                        - path: type
                          fieldRef:
                            fieldPath: metadata.annotations['projector.servicebinding.io/type-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13']
