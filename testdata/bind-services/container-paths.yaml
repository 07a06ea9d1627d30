about: Wildcards, indexes and filters match maps, each once. A container that a filter no longer matches is undone.
items:
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.example.com}
    spec:
      versions:
        - version: v1
          annotations: .spec['pod.notes']
          volumes: .spec.disks
          containers:
            - {path: .spec.roles.*}
            - {path: .spec.roles.web}
            - {path: '.spec.nodes[?(@.role!="<reader>")]'}
            - {path: '.spec.steps[1]'}
            - {path: .spec.absent}
  - apiVersion: example.com/v1
    kind: Worker
    metadata: {name: mailer, namespace: shop}
    spec:
      roles:
        web: {image: a}
        count: 2
      nodes:
        - {role: <reader>}
        - {role: writer}
        - {image: b}
      steps:
        - {image: c}
        - {image: d}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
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
        annotations: {projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"v1","annotations":".spec[''pod.notes'']","containers":[{"path":".spec.roles.*","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.roles.web","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.nodes[?(@.role!=\"\u003creader\u003e\")]","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.steps[1]","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.absent","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.disks"}]}'}
      spec:
        roles:
          web:
            image: a
            env:
              - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumeMounts:
              - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
          count: 2
        nodes:
          - {role: <reader>}
          - role: writer
            env:
              - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumeMounts:
              - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
          - {image: b}
        steps:
          - {image: c}
          - image: d
            env:
              - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumeMounts:
              - {name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c, mountPath: /bindings/orders, readOnly: true}
        disks:
          - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
            projected:
              defaultMode: 420
              sources:
                - secret: {name: orders-login}
        pod.notes: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: orders
        namespace: shop
        annotations: {config.kubernetes.io/local-config: 'true'}
      spec:
        service: {apiVersion: v1, kind: Secret, name: orders-login}
        workload: {apiVersion: example.com/v1, kind: Worker, name: mailer}
then:
  - remove: [ServiceBinding/orders]
