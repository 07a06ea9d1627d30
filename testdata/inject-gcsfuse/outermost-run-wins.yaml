about: A later run replaces what an earlier one set and any edits to it, and says what.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {image: 'overlay:2', projectID: overlay}
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'true'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"audience":"base.svc.id.goog"}}}'
  spec:
    containers: [{name: app, image: 'app:1'}]
    hostNetwork: true
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: base:1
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
      - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
      command: [sh]
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {}}
    - name: gcsfuse-sa-token
      projected:
        sources:
        - serviceAccountToken: {audience: base.svc.id.goog, expirationSeconds: 3600, path: token}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations:
      gke-gcsfuse/volumes: 'true'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'
  spec:
    containers: [{name: app, image: 'app:1'}]
    hostNetwork: true
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {}}
    - name: gcsfuse-sa-token
      projected:
        sources: [{serviceAccountToken: {audience: mine, expirationSeconds: 3600, path: token}}]
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: overlay:2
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
      - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: a
      annotations:
        gke-gcsfuse/volumes: 'true'
        preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"audience":"base.svc.id.goog"}}}'
    spec:
      containers: [{name: app, image: 'app:1'}]
      hostNetwork: true
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: overlay:2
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
        - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: gcsfuse-sa-token
        projected:
          sources:
          - serviceAccountToken: {audience: overlay.svc.id.goog, expirationSeconds: 3600, path: token}
  results:
  - severity: info
    resource: Pod/a
    mentions: ['image (was "base:1")', command, base.svc.id.goog]
