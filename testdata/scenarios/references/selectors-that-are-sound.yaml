about: A selector is quiet if it uses a label that a controller adds, or if no workload of its own namespace comes near it.
files:
  shop/namespaces.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: mail
  shop/db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
      namespace: shop
    spec:
      serviceName: db
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/db:1.4
    ---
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
    apiVersion: v1
    kind: Service
    metadata:
      name: db-primary
      namespace: shop
    spec:
      selector: {app: db, statefulset.kubernetes.io/pod-name: db-0}
      ports:
        - {name: sql, port: 5432}
  shop/queue.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: queue
      namespace: shop
    spec:
      selector: {orchard.example.com/queue: orders, role: leader}
      ports:
        - {name: http, port: 80, targetPort: 8080}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: queue
      namespace: mail
    spec:
      selector:
        matchLabels: {orchard.example.com/queue: orders, role: leaders}
      template:
        metadata:
          labels: {orchard.example.com/queue: orders, role: leaders}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/queue:1.4
run: [check]
expect:
  exit: 0
