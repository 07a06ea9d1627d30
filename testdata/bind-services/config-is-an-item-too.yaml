about: An item of the same namespace and name takes the place of a config binding.
functionConfig:
  apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders, namespace: shop}
  spec:
    service: {apiVersion: v1, kind: Secret, name: orders-login}
    workload: {apiVersion: apps/v1, kind: Deployment, name: other}
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
expect:
  exit: 0
  changed:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        template:
          spec:
            containers:
              - name: app
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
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
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: 'true'}
      spec:
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
