about: With markLocal off the binding is unchanged. No namespace means default. A stub workload is left to the controller.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: BindServices
  metadata: {name: config}
  spec: {markLocal: false}
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: default}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: legacy
      annotations: {config.kubernetes.io/local-config: "true"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: ledger}
    spec:
      service: {apiVersion: db.example.com/v1, kind: Postgres, name: ledger}
      workload: {apiVersion: apps/v1, kind: Deployment, name: legacy}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: default
        annotations:
          projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: orders-login}
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumes:
              - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
