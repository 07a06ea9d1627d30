about: The token volume outlives hostNetwork while a container of the user's mounts it.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  data: {projectID: p}
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'true', preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"audience":"p.svc.id.goog"}}}'}
  spec:
    containers:
    - name: app
      image: app
      volumeMounts:
      - {name: gcsfuse-sa-token, mountPath: /token}
    initContainers:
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
      - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
    volumes:
    - name: gke-gcsfuse-tmp
      emptyDir: {}
    - name: gke-gcsfuse-buffer
      emptyDir: {}
    - name: gke-gcsfuse-cache
      emptyDir: {}
    - name: gcsfuse-sa-token
      projected:
        sources:
        - serviceAccountToken: {audience: p.svc.id.goog, expirationSeconds: 3600, path: token}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train
      annotations: {gke-gcsfuse/volumes: 'true'}
    spec:
      containers:
      - name: app
        image: app
        volumeMounts:
        - {name: gcsfuse-sa-token, mountPath: /token}
      initContainers:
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
      volumes:
      - name: gke-gcsfuse-tmp
        emptyDir: {}
      - name: gke-gcsfuse-buffer
        emptyDir: {}
      - name: gke-gcsfuse-cache
        emptyDir: {}
      - name: gcsfuse-sa-token
        projected:
          sources:
          - serviceAccountToken: {audience: p.svc.id.goog, expirationSeconds: 3600, path: token}
  results:
  - severity: warning
    code: not-taken-back
    resource: Pod/train
    mentions: [gcsfuse-sa-token]
