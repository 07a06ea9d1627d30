about: A template that was deleted leaves nothing to take back, so there is no warning.
items:
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: ray
    annotations: {preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"spec.workerGroupSpecs[cpu].template":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]},"spec.workerGroupSpecs[gpu].template":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'}
  spec:
    workerGroupSpecs:
    - groupName: cpu
      template:
        metadata:
          annotations: {gke-gcsfuse/volumes: 'true'}
        spec:
          containers:
          - {name: ray, image: ray}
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
expect: {exit: 0}
