about: A pod that the API server would refuse after injection is an error now.
items:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: upside-down, namespace: ml}
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
          gke-gcsfuse/memory-request: 1Gi
          gke-gcsfuse/memory-limit: 1000M
          gke-gcsfuse/cpu-limit: '-1'
      spec:
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
- apiVersion: v1
  kind: Pod
  metadata:
    name: tmp-on-disk
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    containers:
    - name: app
      image: registry.example.com/orchard/app:1.4
      volumeMounts:
      - {name: data, mountPath: /data}
    volumes:
    - name: data
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes: {bucketName: orchard-data}
    - {name: gke-gcsfuse-tmp, persistentVolumeClaim: {claimName: scratch}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: no-dash, namespace: ml}
  spec:
    selector: {matchLabels: {app: no-dash}}
    template:
      metadata:
        labels: {app: no-dash}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - {name: app, image: 'registry.example.com/orchard/app:1.4'}
        volumes:
          name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
expect:
  exit: 1
  results:
  - {severity: error, code: request-above-limit, resource: Job/upside-down, mentions: [1Gi, 1000M]}
  - severity: error
    code: invalid-quantity
    resource: Job/upside-down
    mentions: [gke-gcsfuse/cpu-limit]
  - severity: error
    code: invalid-tmp-volume
    resource: Pod/tmp-on-disk
    mentions: [gke-gcsfuse-tmp]
  - severity: error
    code: invalid-field
    resource: Deployment/no-dash
    field: spec.template.spec.volumes
