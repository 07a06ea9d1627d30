about: A sidecar that is no longer complete stays when injection is switched off. No volume is taken back while any container mounts it, and one warning says what stays.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {image: 'example.com/mounter:1'}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: ml
    annotations:
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"spec.template":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
        annotations: {gke-gcsfuse/volumes: 'false'}
      spec:
        containers:
        - name: app
          image: example.com/app:1
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - name: gke-gcsfuse-tmp
          emptyDir: {}
        - name: gke-gcsfuse-buffer
          emptyDir: {}
        - name: gke-gcsfuse-cache
          emptyDir: {}
        - name: data
          emptyDir: {}
        initContainers:
        - name: gke-gcsfuse-sidecar
          image: example.com/mounter:1
          imagePullPolicy: IfNotPresent
          restartPolicy: Always
          args: [--v=5]
          env:
          - {name: NATIVE_SIDECAR, value: 'TRUE'}
          resources:
            requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}
          volumeMounts:
          - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
          - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
          - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
expect:
  exit: 0
  results:
  - severity: warning
    code: not-taken-back
    resource: Deployment/web
    mentions: [gke-gcsfuse]
