about: 'The driver refuses a sidecar that runs as another user, so that edit cannot stay, and a warning says so. The recorded sidecar is no stub: it follows the option.'
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {image: 'example.com/mounter:2'}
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
        annotations: {gke-gcsfuse/volumes: 'true'}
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
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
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
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
            readOnlyRootFilesystem: true
            runAsGroup: 65534
            runAsNonRoot: true
            runAsUser: 1000
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
          - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
          - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
          - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: ml}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
          annotations: {gke-gcsfuse/volumes: 'true'}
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
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: orchard-data}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: example.com/mounter:2
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            args: [--v=5]
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources:
              requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}
            securityContext:
              allowPrivilegeEscalation: false
              capabilities:
                drop: [ALL]
              readOnlyRootFilesystem: true
              runAsGroup: 65534
              runAsNonRoot: true
              runAsUser: 65534
              seccompProfile: {type: RuntimeDefault}
            volumeMounts:
            - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
            - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
            - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
  results:
  - severity: warning
    code: edited-sidecar
    resource: Deployment/web
    mentions: [gke-gcsfuse-sidecar]
