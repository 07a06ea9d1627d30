about: With kpt selectors, a projection whose binding is hidden stays.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: trainer
    namespace: ml
    annotations:
      projector.servicebinding.io/mapping-aa2ed6c7-abe0-5b32-bf39-976b29570c35: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      internal.config.k8s.io/kpt-resource-id: '0'
  spec:
    template:
      spec:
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
expect:
  exit: 0
