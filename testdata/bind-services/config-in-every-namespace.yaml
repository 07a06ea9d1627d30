about: A config binding with no namespace selects in each, and takes the service of each workload's own.
functionConfig:
  apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders}
  spec:
    service: {apiVersion: db.example.com/v1, kind: Postgres, name: db}
    workload: {apiVersion: apps/v1, kind: Deployment, name: web}
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: lab}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata:
      name: db
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
    status:
      binding: {name: shop-db}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata: {name: db, namespace: lab}
    status:
      binding: {name: lab-db}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations: {projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                volumeMounts:
                  - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}
            volumes:
              - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: shop-db}
          metadata:
            annotations: {projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: shop-db}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: lab
        annotations: {projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                volumeMounts:
                  - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}
            volumes:
              - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: lab-db}
          metadata:
            annotations: {projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: lab-db}
