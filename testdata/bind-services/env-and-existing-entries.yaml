about: Projected entries follow those that the user wrote, env sorted by name; the root that the user set is used, and spec.name is the directory.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        metadata:
          annotations: {example.com/scrape: "true"}
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - {name: TZ, value: UTC}
                - {name: SERVICE_BINDING_ROOT, value: /var/run/bindings/}
                - {name: LOG, value: info}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
          volumes:
            - name: tmp
              emptyDir: {medium: Memory}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      name: db.main
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGUSER, key: username}
        - {name: PGHOST, key: host}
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
      spec:
        template:
          metadata:
            annotations:
              example.com/scrape: "true"
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: TZ, value: UTC}
                  - {name: SERVICE_BINDING_ROOT, value: /var/run/bindings/}
                  - {name: LOG, value: info}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                  - name: PGUSER
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: username}
                volumeMounts:
                  - {name: tmp, mountPath: /tmp}
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /var/run/bindings/db.main
                    readOnly: true
            volumes:
              - name: tmp
                emptyDir: {medium: Memory}
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        name: db.main
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: PGUSER, key: username}
          - {name: PGHOST, key: host}
