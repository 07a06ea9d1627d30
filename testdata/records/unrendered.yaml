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
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  labels:
    team: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  template:
    metadata:
      annotations:
        gke-gcsfuse/volumes: "true"
    spec:
      hostNetwork: true
      containers:
      - name: app
        image: example.com/app:1
        envFrom:
        - configMapRef:
            name: first-name
      - name: gke-gcsfuse-sidecar
        image: example.com/mounter:2
      volumes:
      - name: data
        csi:
          driver: gcsfuse.csi.storage.gke.io
          volumeAttributes:
            bucketName: data
            gcsfuseMetadataPrefetchOnMount: "true"
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: db
  namespace: shop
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
