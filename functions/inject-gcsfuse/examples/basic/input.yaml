apiVersion: batch/v1
kind: Job
metadata:
  name: train
  namespace: ml
spec:
  template:
    metadata:
      annotations:
        gke-gcsfuse/volumes: "true"
        gke-gcsfuse/memory-limit: 2Gi
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: registry.example.com/trainer:1.8.3
        volumeMounts:
        - name: datasets
          mountPath: /data
      volumes:
      - name: datasets
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes:
            bucketName: example-datasets
