about: When a record names a template that is gone, one warning names that template. What the moved template holds stays.
items:
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: report
    namespace: ml
    annotations:
      preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"spec.template":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'
  spec:
    schedule: 0 3 * * *
    jobTemplate:
      spec:
        template:
          metadata:
            labels: {app: report}
            annotations: {gke-gcsfuse/volumes: 'false'}
          spec:
            containers:
            - name: app
              image: example.com/app:1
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
              emptyDir: {}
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
            restartPolicy: Never
expect:
  exit: 0
  results:
  - severity: warning
    code: stale-record
    resource: CronJob/report
    mentions: [spec.template]
