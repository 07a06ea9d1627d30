about: An ingress class, a CSI volume's Secret, a ReplicaSet's account and a namespace/name annotation follow their targets.
origin: input captured from kustomize 5.8.1
items:
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: eu-public
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: IngressClass
      internal.config.kubernetes.io/previousNames: public
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
      kustomize.config.k8s.io/id: |
        group: networking.k8s.io
        kind: IngressClass
        name: eu-public
        version: v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-client-ca
    namespace: certs
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: client-ca
      internal.config.kubernetes.io/previousNamespaces: certs
      kustomize.config.k8s.io/id: |
        kind: Secret
        name: eu-client-ca
        namespace: certs
        version: v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: eu-mount-key
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: mount-key
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        kind: Secret
        name: eu-mount-key
        namespace: shop
        version: v1
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: eu-robot
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ServiceAccount
      internal.config.kubernetes.io/previousNames: robot
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        kind: ServiceAccount
        name: eu-robot
        namespace: shop
        version: v1
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: eu-web
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: Ingress
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        group: networking.k8s.io
        kind: Ingress
        name: eu-web
        namespace: shop
        version: v1
      nginx.ingress.kubernetes.io/auth-tls-secret: certs/client-ca
  spec: {ingressClassName: public}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: eu-web
    namespace: shop
    annotations:
      internal.config.kubernetes.io/prefixes: eu-
      internal.config.kubernetes.io/previousKinds: ReplicaSet
      internal.config.kubernetes.io/previousNames: web
      internal.config.kubernetes.io/previousNamespaces: shop
      kustomize.config.k8s.io/id: |
        group: apps
        kind: ReplicaSet
        name: eu-web
        namespace: shop
        version: v1
  spec:
    template:
      spec:
        containers: [{name: app, image: 'app:1'}]
        serviceAccountName: robot
        volumes:
        - name: files
          csi: {driver: files.example.com, nodePublishSecretRef: {name: mount-key}}
expect:
  exit: 0
  changed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: eu-web
      namespace: shop
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: Ingress
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: shop
        kustomize.config.k8s.io/id: |
          group: networking.k8s.io
          kind: Ingress
          name: eu-web
          namespace: shop
          version: v1
        nginx.ingress.kubernetes.io/auth-tls-secret: certs/eu-client-ca
    spec: {ingressClassName: eu-public}
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: eu-web
      namespace: shop
      annotations:
        internal.config.kubernetes.io/prefixes: eu-
        internal.config.kubernetes.io/previousKinds: ReplicaSet
        internal.config.kubernetes.io/previousNames: web
        internal.config.kubernetes.io/previousNamespaces: shop
        kustomize.config.k8s.io/id: |
          group: apps
          kind: ReplicaSet
          name: eu-web
          namespace: shop
          version: v1
    spec:
      template:
        spec:
          containers: [{name: app, image: 'app:1'}]
          serviceAccountName: eu-robot
          volumes:
          - name: files
            csi: {driver: files.example.com, nodePublishSecretRef: {name: eu-mount-key}}
