about: A container that has lost the mount may have been rewritten, so its env entries stay. A warning names the recorded one, and the rest of the projection goes.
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
              secretKeyRef: {name: orders-login, key: host}
        volumes:
        - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
          projected:
            defaultMode: 420
            sources:
            - secret: {name: orders-login}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: app
            image: example.com/app:1
            env:
            - {name: SERVICE_BINDING_ROOT, value: /bindings}
            - name: PGHOST
              valueFrom:
                secretKeyRef: {name: orders-login, key: host}
  results:
  - severity: warning
    code: leftover-env
    resource: Deployment/web
    mentions: [PGHOST]
