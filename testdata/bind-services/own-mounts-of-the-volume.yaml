about: The user's own mounts of a projection's volume stay, in a bound container and in another.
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
      - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /etc/ssl/ca.crt, subPath: ca.crt}
      - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /etc/db}
      - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /bindings/orders, readOnly: true}
    - name: backup
      image: backup
      volumeMounts:
      - {name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e, mountPath: /secrets}
    volumes:
    - name: servicebinding-f654b220-ffc7-5896-b11e-aef25c33c74e
      projected:
        defaultMode: 420
        sources:
        - secret: {name: login}
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata:
    name: orders
    annotations: {config.kubernetes.io/local-config: 'true', preadmit.dev/bind-services: '{"v":1,"markedLocal":true}'}
  spec:
    service: {apiVersion: v1, kind: Secret, name: login}
    workload:
      apiVersion: v1
      kind: Pod
      name: web
      containers: [app]
    env:
    - {name: PGHOST, key: host}
expect: {exit: 0}
