about: The sidecar follows changed annotations and options, and moves between the lists.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: ml}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata:
        labels: {app: web}
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/cpu-limit: '1'
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: ml}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata:
          labels: {app: web}
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/cpu-limit: '1'
        spec:
          containers:
          - name: app
            image: registry.example.com/orchard/app:1.4
            volumeMounts:
            - {name: data, mountPath: /data}
          volumes:
          - {name: gke-gcsfuse-tmp, emptyDir: {}}
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - {name: gke-gcsfuse-cache, emptyDir: {}}
          - name: data
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: orchard-data}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            args: [--v=5]
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources:
              limits: {cpu: '1'}
              requests: {cpu: '1', memory: 256Mi, ephemeral-storage: 5Gi}
            securityContext:
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
              readOnlyRootFilesystem: true
              runAsGroup: 65534
              runAsNonRoot: true
              runAsUser: 65534
              seccompProfile: {type: RuntimeDefault}
            volumeMounts:
            - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
            - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
            - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
then:
- patch:
  - resource: Deployment/web
    merge:
      spec:
        template:
          metadata:
            annotations:
              gke-gcsfuse/cpu-limit: null
              gke-gcsfuse/memory-limit: 2Gi
- functionConfig:
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: InjectGcsfuse
    metadata: {name: config}
    spec: {image: 'mirror.example.com/fuse/mounter:v1.25.0', imagePullPolicy: Always}
- patch:
  - resource: Deployment/web
    merge:
      spec:
        template: {metadata: {annotations: {gke-gcsfuse/enable-native-sidecar: 'false'}}}
- patch:
  - resource: Deployment/web
    merge:
      spec:
        template: {metadata: {annotations: {gke-gcsfuse/enable-native-sidecar: null}}}
  functionConfig:
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: InjectGcsfuse
    metadata: {name: config}
    spec: {}
