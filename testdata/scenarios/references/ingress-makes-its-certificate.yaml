about: The Secret that cert-manager makes for an annotated Ingress or Gateway is not missing.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  issuer.yaml: |
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata:
      name: own
    spec:
      selfSigned: {}
  app.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
    spec:
      selector: {app: web}
      ports:
        - {name: http, port: 80, targetPort: 8080}
    ---
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
      annotations: {cert-manager.io/cluster-issuer: own}
    spec:
      tls:
        - {hosts: [shop.example.com], secretName: web-tls}
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /
                pathType: Prefix
                backend:
                  service: {name: web, port: {name: http}}
run: [check]
expect:
  exit: 0
