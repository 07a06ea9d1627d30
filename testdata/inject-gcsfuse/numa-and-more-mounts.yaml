about: NUMA pinning loosens only the sidecar, and further mounts are appended read-only.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: tpu
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/enable-numa-pinning: 'TRUE'
      gke-gcsfuse/additional-volume-mounts: 'certs:/etc/ssl/orchard, tools : /opt/tools,'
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
        volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
    - {name: certs, configMap: {name: certs}}
    - {name: tools, emptyDir: {}}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: tpu
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
        gke-gcsfuse/enable-numa-pinning: 'TRUE'
        gke-gcsfuse/additional-volume-mounts: 'certs:/etc/ssl/orchard, tools : /opt/tools,'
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
          volumeAttributes: {bucketName: orchard-data, gcsfuseMetadataPrefetchOnMount: 'true'}
      - {name: certs, configMap: {name: certs}}
      - {name: tools, emptyDir: {}}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        args: [--v=5]
        env:
        - {name: NATIVE_SIDECAR, value: 'TRUE'}
        resources: {requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL], add: [CAP_SYS_NICE]}
          readOnlyRootFilesystem: true
          runAsGroup: 65534
          runAsNonRoot: true
          runAsUser: 65534
          seccompProfile: {type: Unconfined}
        volumeMounts:
        - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
        - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
        - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
        - {name: certs, mountPath: /etc/ssl/orchard, readOnly: true}
        - {name: tools, mountPath: /opt/tools, readOnly: true}
      - name: gke-gcsfuse-metadata-prefetch
        image: gcr.io/gke-release/gcs-fuse-csi-driver-metadata-prefetch:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env:
        - {name: NATIVE_SIDECAR, value: 'TRUE'}
        resources:
          limits: {cpu: 50m, memory: 250Mi}
          requests: {cpu: 10m, memory: 10Mi, ephemeral-storage: 10Mi}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          readOnlyRootFilesystem: true
          runAsGroup: 65534
          runAsNonRoot: true
          runAsUser: 65534
          seccompProfile: {type: RuntimeDefault}
        volumeMounts:
        - {name: data, mountPath: /volumes/data, readOnly: true}
