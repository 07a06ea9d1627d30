about: A container that was never bound keeps an entry just like the projection's, and gets no warning.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    annotations: {projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: login, projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".metadata.annotations","containers":[{"path":".spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}', preadmit.dev/bind-services: '{"v":1,"env":{"f654b220-ffc7-5896-b11e-aef25c33c74e":["PGHOST"]},"root":["app"]}'}
  spec:
    containers:
    - name: app
      image: app
      env:
      - {name: SERVICE_BINDING_ROOT, value: /bindings}
      - name: PGHOST
        valueFrom:
          secretKeyRef: {name: login, key: host}
      volumeMounts:
      - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}
    - name: backup
      image: backup
      env:
      - name: PGHOST
        valueFrom:
          secretKeyRef: {name: login, key: host}
    volumes:
    - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
      projected:
        defaultMode: 420
        sources:
        - secret: {name: login}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
      - {name: app, image: app}
      - name: backup
        image: backup
        env:
        - name: PGHOST
          valueFrom:
            secretKeyRef: {name: login, key: host}
