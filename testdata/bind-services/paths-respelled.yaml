about: A container path may start with `$`, and a filter may have single quotes, or spaces around its operator. Only the stash changes.
items:
- apiVersion: example.com/v1
  kind: Worker
  metadata:
    name: mill
    namespace: shop
    annotations:
      projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.podAnnotations","containers":[{"path":".spec.setup[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.steps[?(@.name==\"grind\")]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.steps[?(@.name==\"pack\")]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
      preadmit.dev/bind-services: '{"v":1,"env":{"132ecd7f-2056-566b-9256-ce7ad215bd4c":[]},"root":["grind","pack","prepare"]}'
  spec:
    setup:
    - name: prepare
      env:
      - {name: SERVICE_BINDING_ROOT, value: /bindings}
      volumeMounts:
      - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
        mountPath: /bindings/orders
        readOnly: true
    steps:
    - name: grind
      env:
      - {name: SERVICE_BINDING_ROOT, value: /bindings}
      volumeMounts:
      - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
        mountPath: /bindings/orders
        readOnly: true
    - name: pack
      env:
      - {name: SERVICE_BINDING_ROOT, value: /bindings}
      volumeMounts:
      - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
        mountPath: /bindings/orders
        readOnly: true
    - {name: audit}
    volumes:
    - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
      projected:
        defaultMode: 420
        sources:
        - secret: {name: orders-login}
    podAnnotations:
      projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
- apiVersion: servicebinding.io/v1
  kind: ClusterWorkloadResourceMapping
  metadata: {name: workers.example.com}
  spec:
    versions:
    - version: '*'
      annotations: .spec.podAnnotations
      containers:
      - {path: '$.spec.setup[*]', name: .name}
      - {path: '.spec.steps[?(@.name==''grind'')]', name: .name}
      - {path: '.spec.steps[?(@.name == "pack")]', name: .name}
      volumes: .spec.volumes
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
    workload: {apiVersion: example.com/v1, kind: Worker, name: mill}
expect:
  exit: 0
  changed:
  - apiVersion: example.com/v1
    kind: Worker
    metadata:
      name: mill
      namespace: shop
      annotations:
        projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"*","annotations":".spec.podAnnotations","containers":[{"path":"$.spec.setup[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.steps[?(@.name==''grind'')]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.steps[?(@.name == \"pack\")]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
    spec:
      setup:
      - name: prepare
        env:
        - {name: SERVICE_BINDING_ROOT, value: /bindings}
        volumeMounts:
        - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
          mountPath: /bindings/orders
          readOnly: true
      steps:
      - name: grind
        env:
        - {name: SERVICE_BINDING_ROOT, value: /bindings}
        volumeMounts:
        - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
          mountPath: /bindings/orders
          readOnly: true
      - name: pack
        env:
        - {name: SERVICE_BINDING_ROOT, value: /bindings}
        volumeMounts:
        - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
          mountPath: /bindings/orders
          readOnly: true
      - {name: audit}
      volumes:
      - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
        projected:
          defaultMode: 420
          sources:
          - secret: {name: orders-login}
      podAnnotations:
        projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login
