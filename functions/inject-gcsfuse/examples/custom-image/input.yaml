apiVersion: apps/v1
kind: Deployment
metadata:
  name: gallery
  namespace: web
spec:
  selector:
    matchLabels:
      app: gallery
  template:
    metadata:
      labels:
        app: gallery
      annotations:
        gke-gcsfuse/volumes: "true"
    spec:
      volumes:
      - name: photos
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes:
            bucketName: example-photos
      containers:
      - name: gallery
        image: registry.example.com/gallery:3.1.0 # kpt-set: ${registry}/gallery:${tag}
        volumeMounts:
        - name: photos
          mountPath: /photos
      - name: gke-gcsfuse-sidecar
        image: registry.example.com/mounter:v1.24.4-gke.2 # kpt-set: ${registry}/mounter:${fuse-tag}
