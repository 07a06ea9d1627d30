about: 'Bindings of all three versions share one workload: one root, volumes and mounts sorted by id, env by name. A uid is the id. A ServiceBinding of another group is left alone.'
origin: ran the projector of servicebinding/runtime 67f8728 for the workloads
items:
  - apiVersion: servicebinding.io/v1alpha3
    kind: ServiceBinding
    metadata: {name: search, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: search-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: SEARCH_URL, key: uri}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      template:
        spec:
          containers:
            - {name: app, image: "example.com/app:1"}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop, uid: 7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: PGHOST, key: host}
        - {name: TENANT, key: database}
  - apiVersion: servicebinding.io/v1beta1
    kind: ServiceBinding
    metadata: {name: cache, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: cache-login}
      workload: {apiVersion: apps/v1, kind: Deployment, name: web}
      env:
        - {name: CACHE_URL, key: uri}
  - apiVersion: services.cloud.sap.com/v1
    kind: ServiceBinding
    metadata: {name: ledger, namespace: shop}
    spec: {serviceInstanceName: ledger}
expect:
  exit: 0
  changed:
    - apiVersion: servicebinding.io/v1alpha3
      kind: ServiceBinding
      metadata:
        name: search
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: search-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: SEARCH_URL, key: uri}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        annotations:
          projector.servicebinding.io/mapping-38a1012d-305b-5449-950c-d808c57e00b1: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
          projector.servicebinding.io/mapping-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
          projector.servicebinding.io/mapping-5c242528-3aa6-59a6-a329-4f346cfb5dd2: '{"versions":[{"version":"*","annotations":".spec.template.metadata.annotations","containers":[{"path":".spec.template.spec.initContainers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"},{"path":".spec.template.spec.containers[*]","name":".name","env":".env","volumeMounts":".volumeMounts"}],"volumes":".spec.template.spec.volumes"}]}'
      spec:
        template:
          metadata:
            annotations:
              projector.servicebinding.io/secret-38a1012d-305b-5449-950c-d808c57e00b1: search-login
              projector.servicebinding.io/secret-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13: orders-login
              projector.servicebinding.io/secret-5c242528-3aa6-59a6-a329-4f346cfb5dd2: cache-login
          spec:
            containers:
              - name: app
                image: example.com/app:1
                volumeMounts:
                  - name: servicebinding-38a1012d-305b-5449-950c-d808c57e00b1
                    mountPath: /bindings/search
                    readOnly: true
                  - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                    mountPath: /bindings/cache
                    readOnly: true
                  - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                    mountPath: /bindings/orders
                    readOnly: true
                env:
                  - {name: SERVICE_BINDING_ROOT, value: /bindings}
                  - name: CACHE_URL
                    valueFrom:
                      secretKeyRef: {name: cache-login, key: uri}
                  - name: PGHOST
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: host}
                  - name: SEARCH_URL
                    valueFrom:
                      secretKeyRef: {name: search-login, key: uri}
                  - name: TENANT
                    valueFrom:
                      secretKeyRef: {name: orders-login, key: database}
            volumes:
              - name: servicebinding-38a1012d-305b-5449-950c-d808c57e00b1
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: search-login}
              - name: servicebinding-5c242528-3aa6-59a6-a329-4f346cfb5dd2
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: cache-login}
              - name: servicebinding-7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13
                projected:
                  defaultMode: 420
                  sources:
                    - secret: {name: orders-login}
    - apiVersion: servicebinding.io/v1beta1
      kind: ServiceBinding
      metadata:
        name: cache
        namespace: shop
        annotations: {config.kubernetes.io/local-config: "true"}
      spec:
        service: {apiVersion: v1, kind: Secret, name: cache-login}
        workload: {apiVersion: apps/v1, kind: Deployment, name: web}
        env:
          - {name: CACHE_URL, key: uri}
