about: A CRD in the package gives the plural; a filter picks the containers. A custom kind with a pod template and an unnamed container needs no mapping.
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: indices.search.example.com}
    spec:
      group: search.example.com
      names: {kind: Index, plural: indices}
  - apiVersion: servicebinding.io/v1beta1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: indices.search.example.com}
    spec:
      versions:
        - version: v1
          annotations: .spec.podAnnotations
          containers:
            - {path: '.spec.nodes[?(@.role=="writer")]'}
          volumes: .spec.volumes
  - apiVersion: search.example.com/v1
    kind: Index
    metadata: {name: catalog, namespace: shop}
    spec:
      nodes:
        - {role: reader}
        - {role: writer}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: search.example.com/v1, kind: Index, name: catalog}
  - apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: hello, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {image: "example.com/hello:1"}
  - apiVersion: v1
    kind: Service
    metadata: {name: hello, namespace: shop}
    spec: {type: ClusterIP}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: greeting, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: greeting}
      workload: {apiVersion: serving.knative.dev/v1, kind: Service, name: hello}
expect:
  exit: 0
  changed:
    - apiVersion: search.example.com/v1
      kind: Index
      metadata:
        name: catalog
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c: '{"versions":[{"version":"v1","annotations":".spec.podAnnotations","containers":[{"path":".spec.nodes[?(@.role==\"writer\")]","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
      spec:
        nodes:
          - {role: reader}
          - role: writer
            volumeMounts:
              - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
                mountPath: /bindings/orders
                readOnly: true
            env:
              - {name: SERVICE_BINDING_ROOT, value: /bindings}
        podAnnotations: {projector.servicebinding.io/secret-132ecd7f-2056-566b-9256-ce7ad215bd4c: orders-login}
        volumes:
          - name: servicebinding-132ecd7f-2056-566b-9256-ce7ad215bd4c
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
        workload: {apiVersion: search.example.com/v1, kind: Index, name: catalog}
    - apiVersion: serving.knative.dev/v1
      kind: Service
      metadata:
        name: hello
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-7a34367f-6769-55c5-a30d-6803dbf7e0ca: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations: {projector.servicebinding.io/secret-7a34367f-6769-55c5-a30d-6803dbf7e0ca: greeting}
          spec:
            containers:
              - image: example.com/hello:1
                volumeMounts:
                  - name: servicebinding-7a34367f-6769-55c5-a30d-6803dbf7e0ca
                    mountPath: /bindings/greeting
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
            volumes:
              - name: servicebinding-7a34367f-6769-55c5-a30d-6803dbf7e0ca
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: greeting}
    - apiVersion: servicebinding.io/v1
      kind: ServiceBinding
      metadata:
        name: greeting
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: greeting}
        workload: {apiVersion: serving.knative.dev/v1, kind: Service, name: hello}
