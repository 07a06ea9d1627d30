about: A custom resource is judged by a CRD that another package of its cluster applies.
origin: ran kube-apiserver 1.34
needs: [kustomize]
files:
  cluster/flux.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/fleet.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: operators
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./operators
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./shop
      sourceRef: {kind: GitRepository, name: flux-system}
      dependsOn:
        - name: operators
  operators/crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: caches.orchard.example.com
    spec:
      group: orchard.example.com
      scope: Namespaced
      names: {kind: Cache, plural: caches}
      versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    shards: {type: integer}
                    evictionPolicy: {type: string}
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/cache.yaml: |
    apiVersion: orchard.example.com/v1
    kind: Cache
    metadata:
      name: baskets
      namespace: shop
    spec:
      shards: 2
      evictonPolicy: oldest
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: unknown-field, file: shop/cache.yaml, line: 8, mentions: [evictionPolicy]}
