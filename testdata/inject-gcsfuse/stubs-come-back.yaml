about: An edited image goes back into the stub that gave it; deleting the sidecar forgets its stub.
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: a
    annotations:
      gke-gcsfuse/volumes: 'false'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar","prefetch"],"volumes":["tmp","buffer","cache"],"stubs":[{"list":"initContainers","index":0,"container":{"name":"gke-gcsfuse-sidecar","image":"winner:1"}},{"list":"containers","index":0,"container":{"name":"gke-gcsfuse-metadata-prefetch","image":"prefetch:1"}},{"list":"containers","index":9,"container":{"name":"gke-gcsfuse-sidecar","image":"loser:1","args":["-v"]}}]}}}'
  spec:
    containers: [{name: app, image: 'app:1'}]
    initContainers:
    - name: gke-gcsfuse-sidecar
      image: winner:2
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
      image: prefetch:2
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
      volumeMounts: [{name: data, mountPath: /volumes/data, readOnly: true}]
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: b
    annotations:
      gke-gcsfuse/volumes: 'true'
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"stubs":[{"list":"initContainers","index":0,"container":{"name":"gke-gcsfuse-sidecar","image":"winner:1"}}]}}}'
  spec:
    containers: [{name: app, image: 'app:1'}]
    initContainers: []
    volumes:
    - {name: gke-gcsfuse-tmp, emptyDir: {}}
    - {name: gke-gcsfuse-buffer, emptyDir: {}}
    - {name: gke-gcsfuse-cache, emptyDir: {}}
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'false'}}
    spec:
      containers:
      - {name: gke-gcsfuse-metadata-prefetch, image: 'prefetch:2'}
      - {name: app, image: 'app:1'}
      - {name: gke-gcsfuse-sidecar, image: 'loser:1', args: [-v]}
      initContainers: [{name: gke-gcsfuse-sidecar, image: 'winner:2'}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: b
      annotations:
        gke-gcsfuse/volumes: 'true'
        preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"],"stubs":[{"list":"initContainers","index":0,"container":{"name":"gke-gcsfuse-sidecar","image":"winner:1"}}]}}}'
    spec:
      containers: [{name: app, image: 'app:1'}]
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
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
  results:
  - severity: info
    resource: Pod/a
    mentions: [took back gke-gcsfuse-sidecar, put back the stub gke-gcsfuse-metadata-prefetch]
