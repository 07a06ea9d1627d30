apiVersion: batch/v1
kind: Job
metadata:
  name: export
  namespace: ml
  annotations:
    gke-gcsfuse/volumes: "true" # belongs on the template
spec:
  template:
    metadata:
      annotations:
        gke-gcsfuse/memory-limits: 1Gi # one letter too many
    spec:
      restartPolicy: Never
      containers:
      - name: export
        image: registry.example.com/exporter:0.9.0
        volumeMounts:
        - name: reports
          mountPath: /reports
      volumes:
      - name: reports
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes:
            bucketName: example-reports
