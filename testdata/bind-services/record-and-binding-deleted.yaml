about: A projection with neither a record nor a binding stays whole, with every env entry.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    annotations: {projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: login, projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".metadata.annotations","containers":[{"path":".spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}'}
  spec:
    containers:
    - name: app
      image: app
      env:
      - name: REPORT_USER
        valueFrom:
          secretKeyRef: {name: login, key: reader}
      - {name: SERVICE_BINDING_ROOT, value: /bindings}
      - name: PGHOST
        valueFrom:
          secretKeyRef: {name: login, key: host}
      volumeMounts:
      - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}
    volumes:
    - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
      projected:
        defaultMode: 420
        sources:
        - secret: {name: login}
expect:
  exit: 0
