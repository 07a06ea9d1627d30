about: The init container's image wins, and a complete prefetch container is no stub.
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers:
    - {name: gke-gcsfuse-sidecar, image: 'loser:1'}
    - {name: app, image: 'app:1'}
    - {name: gke-gcsfuse-metadata-prefetch, image: 'prefetch:1'}
    initContainers: [{name: gke-gcsfuse-sidecar, image: 'winner:1'}]
    volumes:
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
- apiVersion: v1
  kind: Pod
  metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec:
    containers:
    - {name: app, image: 'app:1'}
    - name: gke-gcsfuse-metadata-prefetch
      image: mine:1
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
    volumes:
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {gcsfuseMetadataPrefetchOnMount: maybe}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true'}}
    spec:
      containers: [{name: app, image: 'app:1'}]
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: winner:1
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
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
      - name: gke-gcsfuse-metadata-prefetch
        image: prefetch:1
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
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
        volumeMounts: [{name: data, mountPath: /volumes/data, readOnly: true}]
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'true'}}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      - name: gke-gcsfuse-metadata-prefetch
        image: mine:1
        securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {gcsfuseMetadataPrefetchOnMount: maybe}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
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
then:
- patch:
  - resource: Pod/a
    merge: {metadata: {annotations: {gke-gcsfuse/enable-native-sidecar: 'false'}}}
- patch:
  - {resource: Pod/a, merge: {metadata: {annotations: {gke-gcsfuse/volumes: null}}}}
