# As inject-gcsfuse leaves it.
apiVersion: v1
kind: LimitRange
metadata:
  name: sizes
  namespace: ml
spec:
  limits:
  - type: Container
    default: {cpu: 200m}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  namespace: ml
  annotations:
    preadmit.dev/inject-gcsfuse: '{"v":1,"templates":{"spec.template":{"initContainers":["sidecar"],"volumes":["tmp","buffer","cache"]}}}'
spec:
  template:
    metadata:
      annotations:
        gke-gcsfuse/volumes: "true"
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: registry.example.com/trainer:1.8
        volumeMounts:
        - {name: datasets, mountPath: /data}
      volumes:
      - name: gke-gcsfuse-tmp
        emptyDir: {}
      - name: gke-gcsfuse-buffer
        emptyDir: {}
      - name: gke-gcsfuse-cache
        emptyDir: {}
      - name: datasets
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {bucketName: example-datasets}
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        args:
        - --v=5
        env:
        - name: NATIVE_SIDECAR
          value: "TRUE"
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
            ephemeral-storage: 5Gi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsGroup: 65534
          runAsNonRoot: true
          runAsUser: 65534
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: gke-gcsfuse-tmp
          mountPath: /gcsfuse-tmp
        - name: gke-gcsfuse-buffer
          mountPath: /gcsfuse-buffer
        - name: gke-gcsfuse-cache
          mountPath: /gcsfuse-cache
