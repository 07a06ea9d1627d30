about: A projection that has no stash is undone with the current mapping; its old Secret, directory and env go.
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
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: DB_HOST
                  valueFrom:
                    secretKeyRef: {name: old-login, key: host}
                - name: DB_VENDOR
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.annotations['projector.servicebinding.io/provider-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13']
              volumeMounts:
                - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                  mountPath: /bindings/db
                  readOnly: true
          volumes:
            - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: old-login}
                  - downwardAPI:
                      items:
                        - path: provider
                          fieldRef:
                            fieldPath: metadata.annotations['projector.servicebinding.io/provider-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13']
        metadata:
          annotations:
            projector.servicebinding.io/provider-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: acme
            projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: old-login
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop, uid: 7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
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
          projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: orders-login}
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                volumeMounts:
                  - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                    mountPath: /bindings/orders
                    readOnly: true
            volumes:
              - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
