about: A stub holds only the fields that matter, so it is not judged, in a kpt package or in the context.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      context: [live]
  live/class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: fast
  shop/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata:
      name: shop
      annotations:
        config.kubernetes.io/local-config: "true"
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/stub.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
      annotations:
        config.kubernetes.io/local-config: "true"
  shop/ingress.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
    spec:
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /
                pathType: Prefix
                backend:
                  service:
                    name: web
                    port: {number: 80}
  shop/uploads.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
      namespace: shop
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
      storageClassName: fast
run: [check, shop]
expect:
  exit: 0
