about: A Tenant's allowed storage classes hold for a StatefulSet's claims too.
files:
  tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: orchard
    spec:
      owners:
        - {kind: Group, name: orchard-admins}
      storageClasses:
        allowed: [standard]
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        capsule.clastix.io/tenant: orchard
  classes.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: standard
    provisioner: disks.example.com
    ---
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: premium
    provisioner: disks.example.com
  app.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: db
      namespace: shop
    spec:
      clusterIP: None
      selector: {app: db}
      ports:
        - {name: http, port: 80, targetPort: 8080}
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
      namespace: shop
    spec:
      serviceName: db
      volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes: [ReadWriteOnce]
            storageClassName: premium
            resources:
              requests: {storage: 10Gi}
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/db:1.4
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: app.yaml, mentions: [premium]}
