about: With no projectID, a hostNetwork template is left to the webhook; the others are still injected, unless they are local config.
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: collector, namespace: ml}
  spec:
    selector: {matchLabels: {app: collector}}
    template:
      metadata:
        labels: {app: collector}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        hostNetwork: true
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
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: stand-in
    namespace: ml
    annotations: {config.kubernetes.io/local-config: 'true'}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        restartPolicy: Never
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
    name: reader
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    hostNetwork: false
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
  - apiVersion: v1
    kind: Pod
    metadata:
      name: reader
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
    spec:
      hostNetwork: false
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
    code: missing-project
    resource: DaemonSet/collector
    mentions: [projectID]
