about: The user's own entry from the bound Secret is neither moved nor removed, and two bindings to one Secret keep their env.
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - name: app
              image: example.com/app:1
              env:
                - name: PASSWORD
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: password}
                - {name: URL, value: "postgres://shop:$(PASSWORD)@db/orders"}
                - name: USER
                  valueFrom:
                    secretKeyRef: {name: orders-login, key: username}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGHOST, key: host}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: replica, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: REPLICA_HOST, key: replica-host}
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
          projector.servicebinding.io/mapping-9bed7127-7c51-5b32-a7f8-dbc809490443: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
              projector.servicebinding.io/secret-9bed7127-7c51-5b32-a7f8-dbc809490443: orders-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                env:
                  - name: PASSWORD
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: password}
                  - {name: URL, value: "postgres://shop:$(PASSWORD)@db/orders"}
                  - name: USER
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: username}
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                  - name: REPLICA_HOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: replica-host}
                volumeMounts:
                  - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                    mountPath: /bindings/orders
                    readOnly: true
                  - name: servicebinding-9bed7127-7c51-5b32-a7f8-dbc809490443
                    mountPath: /bindings/replica
                    readOnly: true
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
              - name: servicebinding-9bed7127-7c51-5b32-a7f8-dbc809490443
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
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: PGHOST, key: host}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: replica
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: REPLICA_HOST, key: replica-host}
then:
  - remove: [ServiceBinding/orders]
  - remove: [ServiceBinding/replica]
