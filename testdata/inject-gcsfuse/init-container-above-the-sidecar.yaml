about: Only init containers above a native sidecar cannot read a bucket, be it the user's sidecar or one that follows istio-proxy.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: meshed
    annotations: {gke-gcsfuse/volumes: 'true'}
  spec:
    containers:
    - {name: app, image: app}
    initContainers:
    - name: unpack
      image: unpack
      volumeMounts:
      - {name: data, mountPath: /data}
    - {name: istio-proxy, image: proxy}
    - name: warm
      image: warm
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - name: data
      csi: {driver: gcsfuse.csi.storage.gke.io}
- apiVersion: v1
  kind: Pod
  metadata:
    name: own
    annotations: {gke-gcsfuse/volumes: 'true'}
  spec:
    containers:
    - {name: app, image: app}
    initContainers:
    - name: unpack
      image: unpack
      volumeMounts:
      - {name: data, mountPath: /data}
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/mounter:1
      restartPolicy: Always
      env:
      - {name: NATIVE_SIDECAR, value: 'TRUE'}
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    - name: warm
      image: warm
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - name: data
      csi: {driver: gcsfuse.csi.storage.gke.io}
    - name: gke-gcsfuse-tmp
      emptyDir: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: sound
    annotations: {gke-gcsfuse/volumes: 'true'}
  spec:
    containers:
    - {name: app, image: app}
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/mounter:1
      restartPolicy: Always
      env:
      - {name: NATIVE_SIDECAR, value: 'TRUE'}
      securityContext: {runAsUser: 65534, runAsGroup: 65534}
      volumeMounts:
      - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
    - name: warm
      image: warm
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - name: data
      csi: {driver: gcsfuse.csi.storage.gke.io}
    - name: gke-gcsfuse-tmp
      emptyDir: {}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: meshed
      annotations: {gke-gcsfuse/volumes: 'true'}
    spec:
      containers:
      - {name: app, image: app}
      initContainers:
      - name: unpack
        image: unpack
        volumeMounts:
        - {name: data, mountPath: /data}
      - {name: istio-proxy, image: proxy}
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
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
      - name: warm
        image: warm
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
        csi: {driver: gcsfuse.csi.storage.gke.io}
  results:
  - severity: warning
    code: late-sidecar
    resource: Pod/meshed
    mentions: ['"unpack",']
  - severity: warning
    code: late-sidecar
    resource: Pod/own
    mentions: ['"unpack",']
