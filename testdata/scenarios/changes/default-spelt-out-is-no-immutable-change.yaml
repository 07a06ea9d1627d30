about: The old object is as the server holds it, so spelling out a default or rewriting a quantity changes no immutable field.
origin: ran kube-apiserver 1.34
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/db.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: db
      namespace: shop
    spec:
      clusterIP: None
      selector: {app: db}
      ports:
        - {name: sql, port: 5432}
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
            resources:
              requests: {storage: 1Gi}
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/db:1.4
files:
  shop/db.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: db
      namespace: shop
    spec:
      clusterIP: None
      selector: {app: db}
      ports:
        - {name: sql, port: 5432}
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
      namespace: shop
    spec:
      serviceName: db
      podManagementPolicy: OrderedReady
      volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes: [ReadWriteOnce]
            volumeMode: Filesystem
            resources:
              requests: {storage: 1024Mi}
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/db:1.4
run: [check, --base, main]
expect:
  exit: 0
