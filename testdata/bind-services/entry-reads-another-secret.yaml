about: A recorded entry that reads another Secret than the projection's volume does is the user's. It clashes with the binding, as a literal value does.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      preadmit.dev/bind-services: '{"v":1,"env":{"132ecd7f-2056-566b-9256-ce7ad215bd4c":["PGHOST"]},"root":["app"]}'
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
        annotations:
          projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
      spec:
        containers:
        - name: app
          image: example.com/app:1
          env:
          - {name: SERVICE_BINDING_ROOT, value: /bindings}
          - name: PGHOST
            valueFrom:
              secretKeyRef: {name: replica-login, key: host}
          volumeMounts:
          - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
            mountPath: /bindings/orders
            readOnly: true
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
    annotations:
      config.kubernetes.io/local-config: 'true'
      preadmit.dev/bind-services: '{"v":1,"markedLocal":true}'
  spec:
    service: {apiVersion: v1, kind: Secret, name: orders-login}
    workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    env:
    - {name: PGHOST, key: host}
expect:
  exit: 1
  results:
  - severity: error
    code: env-clash
    resource: Deployment/web
    mentions: [PGHOST]
