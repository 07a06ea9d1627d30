about: A Pod keeps the stash and the pod annotations in one map.
items:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: debug
      namespace: shop
      annotations: {example.com/owner: shop}
    spec:
      containers:
        - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      type: postgresql
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: v1, kind: Pod, name: debug}
expect:
  exit: 0
  changed:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: debug
        namespace: shop
        annotations:
          example.com/owner: shop
          projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
          projector.servicebinding.io/type-132ecd7f-2056-566b-9256-ce7ad215bd4c: postgresql
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".metadata.annotations","containers":[{"path":".spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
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
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        type: postgresql
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: v1, kind: Pod, name: debug}
