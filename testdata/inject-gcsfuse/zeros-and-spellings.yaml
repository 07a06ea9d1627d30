about: Zeros are left out, and other quantities keep their spelling.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/cpu-request: 0m
      gke-gcsfuse/memory-request: ' 0 '
      gke-gcsfuse/memory-limit: 0Gi
      gke-gcsfuse/ephemeral-storage-request: '0e3'
  spec: {containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/cpu-request: ' +2. '
      gke-gcsfuse/cpu-limit: 2000m
      gke-gcsfuse/memory-request: '1e9'
      gke-gcsfuse/memory-limit: '0'
  spec: {containers: [{name: app, image: 'app:1'}]}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: a
      annotations:
        gke-gcsfuse/volumes: 'true'
        gke-gcsfuse/cpu-request: 0m
        gke-gcsfuse/memory-request: ' 0 '
        gke-gcsfuse/memory-limit: 0Gi
        gke-gcsfuse/ephemeral-storage-request: '0e3'
    spec:
      containers: [{name: app, image: 'app:1'}]
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
        args: [--v=5]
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
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: b
      annotations:
        gke-gcsfuse/volumes: 'true'
        gke-gcsfuse/cpu-request: ' +2. '
        gke-gcsfuse/cpu-limit: 2000m
        gke-gcsfuse/memory-request: '1e9'
        gke-gcsfuse/memory-limit: '0'
    spec:
      containers: [{name: app, image: 'app:1'}]
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env: [{name: NATIVE_SIDECAR, value: 'TRUE'}]
        args: [--v=5]
        resources:
          limits: {cpu: 2000m}
          requests: {cpu: '+2.', memory: '1e9', ephemeral-storage: 5Gi}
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
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
