about: An ExternalSecret with no target names its Secret after itself, but the binding's status comes first.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: external-secrets.io/v1beta1
    kind: ExternalSecret
    metadata: {name: vault, namespace: shop}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: vault}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: vault}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    status:
      binding: {name: from-status}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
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
                    - secret: {name: vault}
              - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: from-status}
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: vault, projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: from-status}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: 'true'}
      spec:
        service: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: vault}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: cache
        namespace: shop
        annotations: {config.kubernetes.io/local-config: 'true'}
      spec:
        service: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: vault}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      status:
        binding: {name: from-status}
