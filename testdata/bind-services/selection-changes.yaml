about: The projection follows labels, the container list and the workload kind. The mark goes while nothing is selected, and when markLocal is turned off.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      labels: {db: orders}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
            - {name: metrics, image: "example.com/metrics:1"}
  - apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: report
      namespace: shop
      labels: {db: orders}
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              containers:
                - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector:
          matchLabels: {db: orders}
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
        labels: {db: orders}
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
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
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
              - name: metrics
                image: example.com/metrics:1
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
            volumes:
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
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload:
          apiVersion: apps/v1
          kind: Deployment
          selector:
            matchLabels: {db: orders}
        env:
          - {name: PGHOST, key: host}
then:
  - patch:
      - resource: ServiceBinding/orders
        merge:
          spec:
            workload:
              containers: [app]
  - patch:
      - resource: Deployment/web
        merge:
          metadata:
            labels: {db: none}
  - patch:
      - resource: ServiceBinding/orders
        merge:
          spec:
            workload: {apiVersion: batch/v1, kind: CronJob}
  - functionConfig:
      apiVersion: fn.preadmit.dev/v1alpha1
      kind: BindServices
      metadata: {name: config}
      spec: {markLocal: false}
