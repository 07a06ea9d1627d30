about: 'A rename of the ConfigMap that reached its volume is no edit: the volume is still taken back.'
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'false', gke-gcsfuse/workload-identity-credential-configmap: new-creds, preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"federation":{"configMap":"creds","key":"config.json","token":{"audience":"https://iam.example.com/pool","folder":"/var/run/token","name":"jwt"},"volumes":["token","configMap"]}}}}'}
  spec:
    containers:
    - {name: app, image: app}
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
    volumes:
    - name: gke-gcsfuse-tmp
      emptyDir: {}
    - name: gke-gcsfuse-buffer
      emptyDir: {}
    - name: gke-gcsfuse-cache
      emptyDir: {}
    - name: gke-workload-identity-token
      projected:
        sources:
        - serviceAccountToken: {audience: 'https://iam.example.com/pool', expirationSeconds: 3600, path: jwt}
        defaultMode: 420
    - name: gke-workload-identity-credential-configmap
      configMap: {name: new-creds, defaultMode: 420}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: new-creds
    annotations: {internal.kpt.dev/upstream-identifier: '|ConfigMap|default|creds'}
  data: {config.json: '{"audience": "//iam.example.com/pool", "credential_source": {"file": "/var/run/token/jwt"}}'}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train
      annotations: {gke-gcsfuse/volumes: 'false', gke-gcsfuse/workload-identity-credential-configmap: new-creds}
    spec:
      containers:
      - {name: app, image: app}
