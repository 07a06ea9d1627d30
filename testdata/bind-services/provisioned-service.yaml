about: The Secret's name comes from the service's status, and only without that from the binding's own.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata:
      name: orders-db
      namespace: shop
      annotations: {config.kubernetes.io/local-config: "true"}
    status:
      binding: {name: orders-db-app}
  - apiVersion: db.example.com/v1
    kind: Postgres
    metadata: {name: orders-db, namespace: lab}
    status:
      binding: {name: lab-secret}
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
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: db.example.com/v1beta1, kind: Postgres, name: orders-db}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    status:
      binding: {name: stale-name}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: queue, namespace: shop}
    spec:
      service: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, name: broker}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    status:
      binding: {name: broker-default-user}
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
          projector.servicebinding.io/mapping-b9410fa2-6b98-5261-a7f8-3c8928b130a3: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-db-app
              projector.servicebinding.io/secret-b9410fa2-6b98-5261-a7f8-3c8928b130a3: broker-default-user
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                  - name: servicebinding-b9410fa2-6b98-5261-a7f8-3c8928b130a3
                    mountPath: /bindings/queue
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-db-app}
              - name: servicebinding-b9410fa2-6b98-5261-a7f8-3c8928b130a3
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: broker-default-user}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: db.example.com/v1beta1, kind: Postgres, name: orders-db}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      status:
        binding: {name: stale-name}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: queue
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, name: broker}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      status:
        binding: {name: broker-default-user}
