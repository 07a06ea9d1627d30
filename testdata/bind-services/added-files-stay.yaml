about: Files that the user adds beside the type's or the provider's stay, even when the binding drops that one.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    annotations:
      projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: login
      projector.servicebinding.io/type-f654b220-ffc7-5896-b11e-aef25c33c74e: postgresql
      projector.servicebinding.io/provider-f654b220-ffc7-5896-b11e-aef25c33c74e: cloud
      projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".metadata.annotations","containers":[{"path":".spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
      preadmit.dev/bind-services: '{"v":1,"env":{"f654b220-ffc7-5896-b11e-aef25c33c74e":[]},"root":["app"]}'
  spec:
    containers:
    - name: app
      env: [{name: SERVICE_BINDING_ROOT, value: /bindings}]
      volumeMounts: [{name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}]
    volumes:
    - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
      projected:
        defaultMode: 420
        sources:
        - secret: {name: login}
        - downwardAPI:
            items:
            - path: type
              fieldRef: {fieldPath: "metadata.annotations['projector.servicebinding.io/type-f654b220-ffc7-5896-b11e-aef25c33c74e']"}
              mode: 256
            - {path: pod, fieldRef: {fieldPath: metadata.name}}
        - downwardAPI:
            items:
            - path: provider
              fieldRef: {fieldPath: "metadata.annotations['projector.servicebinding.io/provider-f654b220-ffc7-5896-b11e-aef25c33c74e']"}
            - {path: namespace, fieldRef: {fieldPath: metadata.namespace}}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata:
    name: orders
    annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/bind-services: '{"v":1,"markedLocal":true}'}
  spec:
    service: {apiVersion: v1, kind: Secret, name: login}
    workload: {apiVersion: v1, kind: Pod, name: web}
    type: postgresql
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web
      annotations:
        projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: login
        projector.servicebinding.io/type-f654b220-ffc7-5896-b11e-aef25c33c74e: postgresql
        projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".metadata.annotations","containers":[{"path":".spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'
        preadmit.dev/bind-services: '{"v":1,"env":{"f654b220-ffc7-5896-b11e-aef25c33c74e":[]},"root":["app"]}'
    spec:
      containers:
      - name: app
        env: [{name: SERVICE_BINDING_ROOT, value: /bindings}]
        volumeMounts: [{name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}]
      volumes:
      - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
        projected:
          defaultMode: 420
          sources:
          - secret: {name: login}
          - downwardAPI:
              items:
              - path: type
                fieldRef: {fieldPath: "metadata.annotations['projector.servicebinding.io/type-f654b220-ffc7-5896-b11e-aef25c33c74e']"}
                mode: 256
              - {path: pod, fieldRef: {fieldPath: metadata.name}}
          - downwardAPI:
              items:
              - {path: namespace, fieldRef: {fieldPath: metadata.namespace}}
