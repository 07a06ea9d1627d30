apiVersion: v1
kind: PersistentVolume
metadata:
  name: models
spec:
  accessModes: [ReadOnlyMany]
  capacity:
    storage: 5Gi
  csi:
    driver: gcsfuse.csi.storage.gke.io
    volumeHandle: example-models
    volumeAttributes:
      gcsfuseMetadataPrefetchOnMount: "true"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: models
  namespace: ml
spec:
  accessModes: [ReadOnlyMany]
  resources:
    requests:
      storage: 5Gi
  storageClassName: ""
  volumeName: models
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: serve
  namespace: ml
spec:
  selector:
    matchLabels:
      app: serve
  template:
    metadata:
      labels:
        app: serve
      annotations:
        gke-gcsfuse/volumes: "true"
    spec:
      hostNetwork: true
      containers:
      - name: serve
        image: registry.example.com/server:2.0.1
        volumeMounts:
        - name: models
          mountPath: /models
      volumes:
      - name: models
        persistentVolumeClaim:
          claimName: models
