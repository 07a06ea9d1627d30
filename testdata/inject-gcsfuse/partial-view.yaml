about: Under kpt's selectors a sidecar stays as it is, with a warning, if a claim or PersistentVolume is hidden.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'true'
      internal.config.k8s.io/kpt-resource-id: '0'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar","prefetch"],"volumes":["tmp","buffer","cache"]}}}'
  spec:
    containers: [{name: app, image: 'app:1'}]
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {}}
    - {name: hidden, persistentVolumeClaim: {claimName: hidden}}
    - {name: half-hidden, persistentVolumeClaim: {claimName: half-hidden}}
    - {name: seen, persistentVolumeClaim: {claimName: seen}}
    - {name: new, persistentVolumeClaim: {claimName: new}}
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
    - name: gke-gcsfuse-metadata-prefetch
      image: gcr.io/gke-release/gcs-fuse-csi-driver-metadata-prefetch:v1.24.4-gke.2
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
      volumeMounts:
      - {name: hidden, mountPath: /volumes/hidden, readOnly: true}
      - {name: half-hidden, mountPath: /volumes/half-hidden, readOnly: true}
      - {name: seen, mountPath: /volumes/seen, readOnly: true}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: half-hidden}
  spec: {volumeName: gone}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: seen}
  spec: {volumeName: v}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: v}
  spec:
    csi: {driver: gcsfuse.csi.storage.gke.io, volumeHandle: b, volumeAttributes: {}}
expect:
  results:
  - {severity: warning, code: unseen-cause, resource: Pod/a, mentions: [hidden]}
