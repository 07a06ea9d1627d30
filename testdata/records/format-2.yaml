apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    capsule.clastix.io/tenant: oil
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
  annotations:
    internal.kpt.dev/upstream-identifier: '|ConfigMap|shop|first-name'
    preadmit.dev/update-name-refs: '{"v":1,"namespace":"shop","name":"settings"}'
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  labels:
    team: oil
    tier: gold
  annotations:
    preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":{"value":"oil","was":3},"tier":"gold"}}'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  annotations:
    projector.servicebinding.io/mapping-95026627-1e5b-5752-9bcf-f5bf2f9d2b23: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
    preadmit.dev/bind-services: '{"v":2,"env":{"95026627-1e5b-5752-9bcf-f5bf2f9d2b23":["PGHOST"]},"root":["app"],"wrote":{"95026627-1e5b-5752-9bcf-f5bf2f9d2b23":{"secret":"db-login","mounts":{"app":"/bindings/db"},"keys":{"PGHOST":"host"},"overrides":{"type":"postgresql"}}}}'
    preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","templates":{"spec.template":{"annotations":{"example.com/on-call":"oil"}}}}'
    preadmit.dev/inject-gcsfuse: '{"v":2,"templates":{"spec.template":{"initContainers":["sidecar","prefetch"],"volumes":["tmp","buffer","cache"],"audience":"demo.svc.id.goog","stubs":[{"list":"containers","index":1,"container":{"name":"gke-gcsfuse-sidecar","image":"example.com/mounter:2"}}],"wrote":{"sidecar":{"args":"156c7fb3eaab","env.NATIVE_SIDECAR":"403504aa3a5c","image":"588e2902afc3","imagePullPolicy":"d33d22acc694","requests.cpu":"db47af3e9cc7","requests.ephemeral-storage":"22569b8e8a68","requests.memory":"4b2a367a5549","restartPolicy":"ba7e74969643","securityContext":"c3b202ff961a","volumeMounts.gcsfuse-sa-token":"0185e139bb12","volumeMounts.gke-gcsfuse-buffer":"dd9e3a7446de","volumeMounts.gke-gcsfuse-cache":"f9652b4ff845","volumeMounts.gke-gcsfuse-tmp":"6a47d77ce053"},"prefetch":{"env.NATIVE_SIDECAR":"403504aa3a5c","image":"58ff0915b0f0","imagePullPolicy":"d33d22acc694","limits.cpu":"97180eedcf66","limits.memory":"eb18a25f767f","requests.cpu":"1c4a920dcebd","requests.ephemeral-storage":"c4e02ac7cce4","requests.memory":"c4e02ac7cce4","restartPolicy":"ba7e74969643","securityContext":"c3b202ff961a","volumeMounts.data":"4f835a0864c7"}}}}}'
spec:
  template:
    metadata:
      annotations:
        gke-gcsfuse/volumes: "true"
        projector.servicebinding.io/secret-95026627-1e5b-5752-9bcf-f5bf2f9d2b23: db-login
        projector.servicebinding.io/type-95026627-1e5b-5752-9bcf-f5bf2f9d2b23: postgresql
        example.com/on-call: oil
    spec:
      hostNetwork: true
      containers:
      - name: app
        image: example.com/app:1
        envFrom:
        - configMapRef:
            name: settings
        env:
        - name: SERVICE_BINDING_ROOT
          value: /bindings
        - name: PGHOST
          valueFrom:
            secretKeyRef:
              name: db-login
              key: host
        volumeMounts:
        - name: servicebinding-95026627-1e5b-5752-9bcf-f5bf2f9d2b23
          mountPath: /bindings/db
          readOnly: true
      volumes:
      - name: gke-gcsfuse-tmp
        emptyDir: {}
      - name: gke-gcsfuse-buffer
        emptyDir: {}
      - name: gke-gcsfuse-cache
        emptyDir: {}
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes:
            bucketName: data
            gcsfuseMetadataPrefetchOnMount: "true"
      - name: servicebinding-95026627-1e5b-5752-9bcf-f5bf2f9d2b23
        projected:
          defaultMode: 420
          sources:
          - secret:
              name: db-login
          - downwardAPI:
              items:
              - path: type
                fieldRef:
                  fieldPath: "metadata.annotations['projector.servicebinding.io/type-95026627-1e5b-5752-9bcf-f5bf2f9d2b23']"
      - name: gcsfuse-sa-token
        projected:
          sources:
          - serviceAccountToken:
              audience: demo.svc.id.goog
              expirationSeconds: 3600
              path: token
      initContainers:
      - name: gke-gcsfuse-sidecar
        image: example.com/mounter:2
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
        - name: gcsfuse-sa-token
          mountPath: /gcsfuse-sa-token
      - name: gke-gcsfuse-metadata-prefetch
        image: gcr.io/gke-release/gcs-fuse-csi-driver-metadata-prefetch:v1.24.4-gke.2
        imagePullPolicy: IfNotPresent
        restartPolicy: Always
        env:
        - name: NATIVE_SIDECAR
          value: "TRUE"
        resources:
          limits:
            cpu: 50m
            memory: 250Mi
          requests:
            cpu: 10m
            memory: 10Mi
            ephemeral-storage: 10Mi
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
        - name: data
          mountPath: /volumes/data
          readOnly: true
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: db
  namespace: shop
  annotations:
    config.kubernetes.io/local-config: "true"
    preadmit.dev/bind-services: '{"v":2,"markedLocal":true}'
spec:
  type: postgresql
  service: {apiVersion: v1, kind: Secret, name: db-login}
  workload: {apiVersion: apps/v1, kind: Deployment, selector: {}}
  env:
  - {name: PGHOST, key: host}
---
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  serviceOptions:
    additionalMetadata:
      labels: {team: oil, tier: gold}
  podOptions:
    additionalMetadata:
      annotations: {example.com/on-call: oil}
