about: A hostNetwork pod gets a token volume for the project, or for an identity provider that is not a GKE cluster.
origin: ran gcs-fuse-csi-driver 5fcdc04a
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config}
  data: {projectID: orchard-prod}
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: collector, namespace: ml}
  spec:
    selector: {matchLabels: {app: collector}}
    template:
      metadata:
        labels: {app: collector}
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        hostNetwork: true
        containers:
        - name: app
          image: registry.example.com/orchard/app:1.4
          volumeMounts:
          - {name: data, mountPath: /data}
        volumes:
        - name: data
          csi:
            driver: gcsfuse.csi.storage.gke.io
            volumeAttributes:
              bucketName: orchard-data
              identityProvider: https://container.googleapis.com/v1/projects/orchard-dev/locations/europe-north1/clusters/main
- apiVersion: v1
  kind: Pod
  metadata:
    name: edge
    namespace: ml
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    hostNetwork: true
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
    - name: logs
      csi:
        driver: gcsfuse.csi.storage.gke.io
        volumeAttributes:
          bucketName: orchard-logs
          identityProvider: //iam.googleapis.com/projects/4217/locations/global/workloadIdentityPools/edge/providers/k8s
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: collector, namespace: ml}
    spec:
      selector: {matchLabels: {app: collector}}
      template:
        metadata:
          labels: {app: collector}
          annotations:
            gke-gcsfuse/volumes: 'true'
        spec:
          hostNetwork: true
          containers:
          - name: app
            image: registry.example.com/orchard/app:1.4
            volumeMounts:
            - {name: data, mountPath: /data}
          volumes:
          - {name: gke-gcsfuse-tmp, emptyDir: {}}
          - {name: gke-gcsfuse-buffer, emptyDir: {}}
          - {name: gke-gcsfuse-cache, emptyDir: {}}
          - name: data
            csi:
              driver: gcsfuse.csi.storage.gke.io
              volumeAttributes:
                bucketName: orchard-data
                identityProvider: https://container.googleapis.com/v1/projects/orchard-dev/locations/europe-north1/clusters/main
          - name: gcsfuse-sa-token
            projected:
              sources:
              - serviceAccountToken: {audience: orchard-prod.svc.id.goog, expirationSeconds: 3600, path: token}
          initContainers:
          - name: gke-gcsfuse-sidecar
            image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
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
            - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: edge
      namespace: ml
      annotations:
        gke-gcsfuse/volumes: 'true'
    spec:
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/orchard/app:1.4
        volumeMounts:
        - {name: data, mountPath: /data}
      volumes:
      - {name: gke-gcsfuse-tmp, emptyDir: {}}
      - {name: gke-gcsfuse-buffer, emptyDir: {}}
      - {name: gke-gcsfuse-cache, emptyDir: {}}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes: {bucketName: orchard-data}
      - name: logs
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes:
            bucketName: orchard-logs
            identityProvider: //iam.googleapis.com/projects/4217/locations/global/workloadIdentityPools/edge/providers/k8s
      - name: gcsfuse-sa-token
        projected:
          sources:
          - serviceAccountToken:
              audience: //iam.googleapis.com/projects/4217/locations/global/workloadIdentityPools/edge/providers/k8s
              expirationSeconds: 3600
              path: token
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: gcr.io/gke-release/gcs-fuse-csi-driver-sidecar-mounter:v1.24.4-gke.2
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
        - {name: gcsfuse-sa-token, mountPath: /gcsfuse-sa-token}
