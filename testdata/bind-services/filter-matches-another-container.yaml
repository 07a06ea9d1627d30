about: A container that a filter no longer matches loses its mount.
items:
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.example.com}
    spec:
      versions:
        - version: v1
          containers:
            - {path: '.spec.nodes[?(@.role=="writer")]'}
  - apiVersion: example.com/v1
    kind: Worker
    metadata:
      name: mailer
      namespace: shop
      annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"v1","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.nodes[?(@.role==\"writer\")]","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}', preadmit.dev/bind-services: '{"v":1,"env":{"132ecd7f-2056-566b-9256-ce7ad215bd4c":[]},"root":["#1"]}'}
    spec:
      nodes:
        - role: reader
          env:
            - {name: SERVICE_BINDING_ROOT, value: /bindings}
          volumeMounts:
            - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
        - {role: writer}
      template:
        spec:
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
      annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/bind-services: '{"v":1,"markedLocal":true}'}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: example.com/v1, kind: Worker, name: mailer}
expect:
  exit: 0
  changed:
    - apiVersion: example.com/v1
      kind: Worker
      metadata:
        name: mailer
        namespace: shop
        annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"v1","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.nodes[?(@.role==\"writer\")]","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'}
      spec:
        nodes:
          - {role: reader}
          - role: writer
            env:
              - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumeMounts:
              - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
        template:
          spec:
            volumes:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
          metadata:
            annotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
