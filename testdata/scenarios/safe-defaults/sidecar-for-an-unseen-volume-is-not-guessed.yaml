about: Where the volume behind a pod's claim is not in the package, what the webhook would inject is unknown, so the render says so and writes nothing.
files:
  app/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
          annotations: {gke-gcsfuse/volumes: "true"}
        spec:
          volumes:
            - name: data
              persistentVolumeClaim: {claimName: data}
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              volumeMounts: [{name: data, mountPath: /data}]
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
      namespace: shop
    spec:
      accessModes: [ReadWriteMany]
      storageClassName: ""
      volumeName: shop-data
      resources: {requests: {storage: 5Gi}}
run: [render, app]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app/web.yaml, mentions: [data]}
