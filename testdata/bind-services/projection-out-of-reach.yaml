about: A projection that has moved to where no mapping leads is not forgotten in silence.
items:
- apiVersion: example.com/v1
  kind: Fleet
  metadata:
    name: web
    annotations: {projector.servicebinding.io/secret-f654b220-ffc7-5896-b11e-aef25c33c74e: login, projector.servicebinding.io/mapping-f654b220-ffc7-5896-b11e-aef25c33c74e: '{"versions":[{"version":"*","annotations":".metadata.annotations","containers":[{"path":".spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.volumes"}]}', preadmit.dev/bind-services: '{"v":1,"env":{"f654b220-ffc7-5896-b11e-aef25c33c74e":["PGHOST"]},"root":["app"]}'}
  spec:
    pod:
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
      volumes:
      - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
        projected:
          defaultMode: 420
          sources:
          - secret: {name: login}
expect:
  results:
  - severity: warning
    code: stale-record
    resource: Fleet/web
    mentions: [spec.volumes]
