about: An overridden type and provider come from pod annotations, in the volume and in env; without the override the key comes from the Secret.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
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
    metadata: {name: orders, namespace: shop}
    spec:
      type: postgresql
      provider: "on"
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: DB_TYPE, key: type}
        - {name: DB_PROVIDER, key: provider}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: jobs, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: queue, namespace: shop}
    spec:
      type: amqp
      service: {apiVersion: v1, kind: Secret, name: queue-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: jobs}
      env:
        - {name: MQ_TYPE, key: type}
        - {name: MQ_PROVIDER, key: provider}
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
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
              projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c: postgresql
              projector.servicebinding.io/provider-132ecd7f-2056-566b-9256-ce7ad215bd4c: "on"
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: DB_PROVIDER
                    valueFrom:
                      fieldRef:
                        fieldPath: metadata.annotations['projector.servicebinding.io/provider-132ecd7f-2056-566b-9256-ce7ad215bd4c']
                  - name: DB_TYPE
                    valueFrom:
                      fieldRef:
                        fieldPath: metadata.annotations['projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c']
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
                    - downwardAPI:
                        items:
                          - path: provider
                            fieldRef:
                              fieldPath: metadata.annotations['projector.servicebinding.io/provider-132ecd7f-2056-566b-9256-ce7ad215bd4c']
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        type: postgresql
        provider: "on"
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: DB_TYPE, key: type}
          - {name: DB_PROVIDER, key: provider}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: jobs
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-b9410fa2-6b98-5261-a7f8-3c8928b130a3: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-b9410fa2-6b98-5261-a7f8-3c8928b130a3: queue-login
              projector.servicebinding.io/type-b9410fa2-6b98-5261-a7f8-3c8928b130a3: amqp
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-b9410fa2-6b98-5261-a7f8-3c8928b130a3
                    mountPath: /bindings/queue
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: MQ_PROVIDER
                    valueFrom:
                      secretKeyRef: {name: queue-login, key: provider}
                  - name: MQ_TYPE
                    valueFrom:
                      fieldRef:
                        fieldPath: metadata.annotations['projector.servicebinding.io/type-b9410fa2-6b98-5261-a7f8-3c8928b130a3']
            volumes:
              - name: servicebinding-b9410fa2-6b98-5261-a7f8-3c8928b130a3
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: queue-login}
                    - downwardAPI:
                        items:
                          - path: type
                            fieldRef:
                              fieldPath: metadata.annotations['projector.servicebinding.io/type-b9410fa2-6b98-5261-a7f8-3c8928b130a3']
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: queue
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        type: amqp
        service: {apiVersion: v1, kind: Secret, name: queue-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: jobs}
        env:
          - {name: MQ_TYPE, key: type}
          - {name: MQ_PROVIDER, key: provider}
then:
  - patch:
      - resource: ServiceBinding/orders
        merge:
          spec: {provider: null, type: mysql}
  - patch:
      - resource: ServiceBinding/queue
        merge:
          spec:
            service: {name: queue-login-2}
            env:
              - {name: MQ_URL, key: uri}
