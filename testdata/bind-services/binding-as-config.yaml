about: A ServiceBinding given as functionConfig, without a namespace, is projected beside the bindings in the items.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
functionConfig:
  apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders}
  spec:
    service: {apiVersion: v1, kind: Secret, name: orders-login}
    workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    env:
      - {name: PGHOST, key: host}
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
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
          projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
          projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login
              projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: orders-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                    mountPath: /bindings/cache
                    readOnly: true
                  - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
            volumes:
              - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: cache-login}
              - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: cache
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: cache-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
