about: With its ConfigMap in the package, a federated pod gets the sidecar, a token and the credentials. They go when the ConfigMap does.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: creds, namespace: ml}
  data: {config.json: '{"type": "external_account", "audience": "//iam.googleapis.com/projects/1200/locations/global/workloadIdentityPools/orchard/providers/cluster", "credential_source": {"file": "/var/run/service-account/token"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    namespace: ml
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: creds}
  spec:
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
      annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: creds}
    spec:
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
      - name: gke-workload-identity-token
        projected:
          sources:
          - serviceAccountToken: {audience: 'https://iam.googleapis.com/projects/1200/locations/global/workloadIdentityPools/orchard/providers/cluster', expirationSeconds: 3600, path: token}
          defaultMode: 420
      - name: gke-workload-identity-credential-configmap
        configMap: {name: creds, defaultMode: 420}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        args: [--v=5]
        env:
        - {name: GOOGLE_APPLICATION_CREDENTIALS, value: /etc/workload-identity/config.json}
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
        - {name: gke-workload-identity-credential-configmap, mountPath: /etc/workload-identity}
        - {name: gke-workload-identity-token, mountPath: /var/run/service-account}
then:
- remove: [ConfigMap/creds]
