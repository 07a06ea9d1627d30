about: A stub that comes back follows a rename that kpt noted, and a name that leads nowhere is a warning.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: train
    annotations: {gke-gcsfuse/volumes: 'false', preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"stubs":[{"list":"containers","index":1,"container":{"name":"gke-gcsfuse-sidecar","image":"mirror.example.com/mounter:1","envFrom":[{"configMapRef":{"name":"flags"}},{"secretRef":{"name":"proxy"}}]}}]}}}'}
  spec:
    containers:
    - {name: app, image: app}
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: mirror.example.com/mounter:1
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
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: new-flags
    annotations: {internal.kpt.dev/upstream-identifier: '|ConfigMap|default|flags'}
expect:
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train
      annotations: {gke-gcsfuse/volumes: 'false'}
    spec:
      containers:
      - {name: app, image: app}
      - name: gke-gcsfuse-sidecar
        image: mirror.example.com/mounter:1
        envFrom:
        - configMapRef: {name: new-flags}
        - secretRef: {name: proxy}
  results:
  - severity: warning
    code: stale-stub
    resource: Pod/train
    mentions: [Secret "proxy"]
