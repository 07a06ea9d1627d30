about: 'The outer run wins: a binding that we marked takes its new name, and the results say what was taken back.'
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {markLocal: 'false'}
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}', preadmit.dev/bind-services: '{"v":1,"env":{"132ecd7f-2056-566b-9256-ce7ad215bd4c":["PGHOST"]},"root":["app"]}'}
    spec:
      template:
        spec:
          containers:
            - name: app
              env:
                - {name: SERVICE_BINDING_ROOT, value: /bindings}
                - name: PGHOST
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: host}
              volumeMounts:
                - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
          volumes:
            - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
              projected:
                defaultMode: 420
                sources:
                  - secret: {name: orders-login}
        metadata:
          annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: prod-orders
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/bind-services: '{"v":1,"markedLocal":true}', internal.config.kubernetes.io/previousKinds: ServiceBinding, internal.config.kubernetes.io/previousNames: orders, internal.config.kubernetes.io/previousNamespaces: shop}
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
        annotations: {projector.servicebinding.io/mapping-3de42f22-9815-5cd3-9a44-2b99f4db2fda: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                volumeMounts:
                  - {name: servicebinding-3de42f22-9815-5cd3-9a44-2b99f4db2fda, mountPath: /bindings/prod-orders, readOnly: true}
            volumes:
              - name: servicebinding-3de42f22-9815-5cd3-9a44-2b99f4db2fda
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
          metadata:
            annotations: {projector.servicebinding.io/secret-3de42f22-9815-5cd3-9a44-2b99f4db2fda: orders-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: prod-orders
        namespace: shop
        annotations: {internal.config.kubernetes.io/previousKinds: ServiceBinding, internal.config.kubernetes.io/previousNames: orders, internal.config.kubernetes.io/previousNamespaces: shop}
      spec:
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: PGHOST, key: host}
  results:
    - severity: info
      resource: Deployment/web
      mentions: [took back, 132ecd7f-2056-566b-9256-ce7ad215bd4c, prod-orders]
    - severity: info
      resource: ServiceBinding/prod-orders
      mentions: [took back]
