about: The volume keeps the ConfigMap's old name for kustomize to fix. The user's token volume is used, an additional mount may name either, and the prefetch container gets nothing.
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: prod-creds
    annotations: {internal.config.kubernetes.io/previousKinds: ConfigMap, internal.config.kubernetes.io/previousNames: creds, internal.config.kubernetes.io/previousNamespaces: default}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/var/run/token/jwt"}}'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: creds, gke-gcsfuse/additional-volume-mounts: 'gke-workload-identity-credential-configmap:/copy'}
  spec:
    containers:
    - {name: app, image: app}
    volumes:
    - name: gke-workload-identity-token
      secret: {secretName: jwt}
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train
      annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/workload-identity-credential-configmap: creds, gke-gcsfuse/additional-volume-mounts: 'gke-workload-identity-credential-configmap:/copy'}
    spec:
      containers:
      - {name: app, image: app}
      volumes:
      - name: gke-gcsfuse-tmp
        emptyDir: {}
      - name: gke-gcsfuse-buffer
        emptyDir: {}
      - name: gke-gcsfuse-cache
        emptyDir: {}
      - name: gke-workload-identity-token
        secret: {secretName: jwt}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {gcsfuseMetadataPrefetchOnMount: 'true'}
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
        - {name: gke-workload-identity-token, mountPath: /var/run/token}
        - {name: gke-workload-identity-credential-configmap, mountPath: /copy, readOnly: true}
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
          capabilities:
            drop: [ALL]
          readOnlyRootFilesystem: true
          runAsGroup: 65534
          runAsNonRoot: true
          runAsUser: 65534
          seccompProfile: {type: RuntimeDefault}
        volumeMounts:
        - {name: data, mountPath: /volumes/data, readOnly: true}
then:
- patch:
  - resource: ConfigMap/prod-creds
    merge:
      data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"executable": {"command": "/get"}}}'}
- patch:
  - resource: Pod/train
    merge:
      metadata:
        annotations: {gke-gcsfuse/volumes: 'false'}
