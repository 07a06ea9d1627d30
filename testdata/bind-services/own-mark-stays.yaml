about: A local-config annotation that the user wrote is kept, whatever its value, when the binding is projected and when it no longer is.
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
            - {name: app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: orders
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'true'}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload:
        apiVersion: apps/v1
        kind: Deployment
        selector:
          matchLabels: {db: orders}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: cache
      namespace: shop
      annotations: {config.kubernetes.io/local-config: 'false'}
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
        labels: {db: orders}
        annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}', projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                volumeMounts:
                  - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
                  - {name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2, mountPath: /bindings/cache, readOnly: true}
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
              - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: cache-login}
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login, projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login}
then:
  - patch:
      - resource: Deployment/web
        merge:
          metadata: {labels: null}
