about: A preadmit.yml is read like preadmit.yaml.
files:
  preadmit.yml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      functions:
        inject-gcsfuse: {cpuRequest: 500m}
  app/web.yaml: |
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
              csi:
                driver: gcsfuse.csi.storage.gke.io
                volumeAttributes: {bucketName: shop-data}
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              volumeMounts:
                - {name: data, mountPath: /data}
run: [render, --stdout, app]
expect:
  exit: 0
  stdout: {has: ['cpu: 500m'], lacks: ['250m']}
