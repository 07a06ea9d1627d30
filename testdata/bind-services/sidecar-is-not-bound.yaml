about: A binding to all containers leaves out the gcsfuse sidecar.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: trainer
    namespace: ml
  spec:
    template:
      spec:
        initContainers:
        - name: gke-gcsfuse-sidecar
          image: registry.example.com/mounter:1
        containers:
        - name: train
          image: example.com/train:1
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata:
    name: metrics-db
    namespace: ml
  spec:
    service:
      apiVersion: v1
      kind: Secret
      name: metrics-login
    workload:
      apiVersion: apps/v1
      kind: Deployment
      name: trainer
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: trainer
      namespace: ml
      annotations:
        projector.servicebinding.io/mapping-aa2ed6c7-abe0-5b32-bf39-976b29570c35: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    spec:
      template:
        spec:
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: registry.example.com/mounter:1
          containers:
          - name: train
            image: example.com/train:1
            volumeMounts:
            - name: servicebinding-aa2ed6c7-abe0-5b32-bf39-976b29570c35
              mountPath: /bindings/metrics-db
              readOnly: true
            env:
            - name: SERVICE_BINDING_ROOT
              value: /bindings
          volumes:
          - name: servicebinding-aa2ed6c7-abe0-5b32-bf39-976b29570c35
            projected:
              defaultMode: 420
              sources:
              - secret:
                  name: metrics-login
        metadata:
          annotations:
            projector.servicebinding.io/secret-aa2ed6c7-abe0-5b32-bf39-976b29570c35: metrics-login
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata:
      name: metrics-db
      namespace: ml
      annotations:
        config.kubernetes.io/local-config: 'true'
    spec:
      service:
        apiVersion: v1
        kind: Secret
        name: metrics-login
      workload:
        apiVersion: apps/v1
        kind: Deployment
        name: trainer
