about: A targetPort is sound if it is a number or any selected pod names it, and an ExternalName Service needs no ports.
files:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/workloads.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web, track: stable}
      template:
        metadata:
          labels: {app: web, track: stable}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: canary
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web, track: canary}
      template:
        metadata:
          labels: {app: web, track: canary}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/canary:1.4
              ports:
                - {name: metrics, containerPort: 9090}
  shop/services.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: shop
    spec:
      selector: {app: web}
      ports:
        - {name: http, port: 80, targetPort: 8080}
        - {name: metrics, port: 9090, targetPort: metrics}
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: pictures
      namespace: shop
    spec:
      type: ExternalName
      externalName: pictures.example.com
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
                    name: pictures
                    port: {number: 443}
run: [check]
expect:
  exit: 0
