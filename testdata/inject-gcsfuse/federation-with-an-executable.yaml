about: An executable source needs no token volume, and is allowed on the host's network.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {projectID: orchard-prod}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: by-command, namespace: ml}
  data: {external.json: '{"type": "external_account", "audience": "//iam.googleapis.com/projects/1200/locations/global/workloadIdentityPools/orchard/providers/cluster", "credential_source": {"executable":
      {"command": "/tools/get-token"}}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    namespace: ml
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: by-command}
  spec:
    hostNetwork: true
    containers:
    - name: app
      image: example.com/train:1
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
      name: train
      namespace: ml
      annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: by-command}
    spec:
      hostNetwork: true
      containers:
      - name: app
        image: example.com/train:1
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
      - name: gke-workload-identity-credential-configmap
        configMap: {name: by-command, defaultMode: 420}
      - name: gcsfuse-sa-token
        projected:
          sources:
          - serviceAccountToken: {audience: orchard-prod.svc.id.goog, expirationSeconds: 3600, path: token}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        args: [--v=5]
        env:
        - {name: GOOGLE_APPLICATION_CREDENTIALS, value: /etc/workload-identity/external.json}
        - {name: GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES, value: '1'}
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
        - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
        - {name: gke-workload-identity-credential-configmap, mountPath: /etc/workload-identity}
