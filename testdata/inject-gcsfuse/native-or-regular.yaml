about: The annotation asks for a regular sidecar; a value that is no boolean is ignored with a warning.
origin: ran gcs-fuse-csi-driver 5fcdc04a
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: old-mesh, namespace: ml}
  spec:
    selector: {matchLabels: {app: old-mesh}}
    template:
      metadata:
        labels: {app: old-mesh}
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/enable-native-sidecar: 'false'
      spec:
        initContainers:
        - {name: migrate, image: 'registry.example.com/orchard/migrate:1.4'}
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
- apiVersion: v1
  kind: Pod
  metadata:
    name: unsure
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/enable-native-sidecar: 'no'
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
    metadata: {name: old-mesh, namespace: ml}
    spec:
      selector: {matchLabels: {app: old-mesh}}
      template:
        metadata:
          labels: {app: old-mesh}
          annotations:
            gke-gcsfuse/volumes: 'true'
            gke-gcsfuse/enable-native-sidecar: 'false'
        spec:
          initContainers:
          - {name: migrate, image: 'registry.example.com/orchard/migrate:1.4'}
          containers:
          - name: gke-gcsfuse-sidecar
            image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
            imagePullPolicy: IfNotPresent
            args: [--v=5]
            resources: {requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}}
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
  - apiVersion: v1
    kind: Pod
    metadata:
      name: unsure
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
        gke-gcsfuse/enable-native-sidecar: 'no'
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
        resources: {requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}}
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
  results:
  - severity: warning
    code: ignored-annotation
    resource: Pod/unsure
    mentions: [gke-gcsfuse/enable-native-sidecar]
