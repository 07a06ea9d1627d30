about: An Ingress follows its Services and Secrets, also in an annotation whose key holds a slash.
origin: ran kustomize 5.8.1
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: eu-shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Service
      internal.config.kubernetes.io/previousNames: shop
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-tls
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: tls
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-staff
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: staff
      internal.config.kubernetes.io/previousNamespaces: default
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: eu-shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Ingress
      internal.config.kubernetes.io/previousNames: shop
      internal.config.kubernetes.io/previousNamespaces: default
      nginx.ingress.kubernetes.io/auth-secret: staff
  spec:
    defaultBackend: {service: {name: shop, port: {number: 80}}}
    rules:
    - http:
        paths:
        - backend: {service: {name: shop, port: {name: shop}}}
          path: /
          pathType: Prefix
        - backend: {service: {name: helpdesk, port: {number: 80}}}
          path: /help
          pathType: Prefix
    tls: [{hosts: [shop], secretName: tls}]
expect:
  exit: 0
  changed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: eu-shop
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Ingress
        internal.config.kubernetes.io/previousNames: shop
        internal.config.kubernetes.io/previousNamespaces: default
        nginx.ingress.kubernetes.io/auth-secret: eu-staff
    spec:
      defaultBackend: {service: {name: eu-shop, port: {number: 80}}}
      rules:
      - http:
          paths:
          - backend: {service: {name: eu-shop, port: {name: shop}}}
            path: /
            pathType: Prefix
          - backend: {service: {name: helpdesk, port: {number: 80}}}
            path: /help
            pathType: Prefix
      tls: [{hosts: [shop], secretName: eu-tls}]
