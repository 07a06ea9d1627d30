about: A stub, a cache volume just like ours and a hand-written sidecar are all still there after turning off, and on again.
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: private, namespace: ml}
  spec:
    selector: {matchLabels: {app: private}}
    template:
      metadata:
        labels: {app: private}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        - name: gke-gcsfuse-sidecar
          image: mirror.example.com/fuse/mounter:v1.21.9
          imagePullPolicy: Always
        - {name: metrics, image: 'registry.example.com/orchard/metrics:1.4'}
        volumes:
        - name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
        - {name: gke-gcsfuse-cache, emptyDir: {}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: by-hand, namespace: ml}
  spec:
    selector: {matchLabels: {app: by-hand}}
    template:
      metadata:
        labels: {app: by-hand}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - name: gke-gcsfuse-sidecar
          image: mirror.example.com/fuse/mounter:v1.21.9
          securityContext: {runAsUser: 65534, runAsGroup: 65534}
          volumeMounts:
          - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - {name: gke-gcsfuse-tmp, emptyDir: {}}
        - {name: gke-gcsfuse-buffer, emptyDir: {}}
        - name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes: {bucketName: orchard-data}
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: private, namespace: ml}
    spec:
      selector: {matchLabels: {app: private}}
      template:
        metadata:
          labels: {app: private}
          annotations:
            gke-gcsfuse/volumes: 'true'
        spec:
          containers:
          - name: app
            image: registry.example.com/orchard/app:1.4
            volumeMounts:
            - {name: data, mountPath: /data}
          - {name: metrics, image: 'registry.example.com/orchard/metrics:1.4'}
          volumes:
          - {name: gke-gcsfuse-tmp, emptyDir: {}}
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - name: data
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes: {bucketName: orchard-data}
          - {name: gke-gcsfuse-cache, emptyDir: {}}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: mirror.example.com/fuse/mounter:v1.21.9
            imagePullPolicy: IfNotPresent
            restartPolicy: Always
            args: [--v=5]
            env:
            - {name: NATIVE_SIDECAR, value: 'TRUE'}
            resources: {requests: {cpu: 250m, memory: 256Mi, ephemeral-storage: 5Gi}}
            securityContext:
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
              readOnlyRootFilesystem: true
              runAsGroup: 65534
              runAsNonRoot: true
              runAsUser: 65534
              seccompProfile: {type: RuntimeDefault}
            volumeMounts:
            - {name: gke-gcsfuse-tmp, mountPath: /gcsfuse-tmp}
            - {name: gke-gcsfuse-buffer, mountPath: /gcsfuse-buffer}
            - {name: gke-gcsfuse-cache, mountPath: /gcsfuse-cache}
then:
- functionConfig:
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: InjectGcsfuse
    metadata: {name: config}
    spec: {image: 'mirror.example.com/fuse/other:v2'}
- patch:
  - resource: Deployment/private
    merge:
      spec: {template: {metadata: {annotations: {gke-gcsfuse/volumes: 'false'}}}}
  - resource: Deployment/by-hand
    merge:
      spec: {template: {metadata: {annotations: {gke-gcsfuse/volumes: 'false'}}}}
- patch:
  - resource: Deployment/private
    merge:
      spec: {template: {metadata: {annotations: {gke-gcsfuse/volumes: 'true'}}}}
  - resource: Deployment/by-hand
    merge:
      spec: {template: {metadata: {annotations: {gke-gcsfuse/volumes: 'true'}}}}
