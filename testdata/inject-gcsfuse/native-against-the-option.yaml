about: Asking for a native sidecar on an old cluster is a warning, which a team can accept.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {nativeSidecar: 'false', strict: true}
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'true'
      gke-gcsfuse/enable-native-sidecar: 'true'
      preadmit.dev/accept: ignored-annotation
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
        gke-gcsfuse/enable-native-sidecar: 'true'
        preadmit.dev/accept: ignored-annotation
    spec:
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
      - {name: app, image: 'app:1'}
      initContainers: []
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
  results:
  - severity: info
    resource: Pod/a
    code: ignored-annotation
    mentions: [nativeSidecar]
