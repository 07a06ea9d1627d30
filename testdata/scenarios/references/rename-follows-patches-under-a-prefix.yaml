about: A rename finds a name under a prefix and a hash, follows it into patches, and edits nothing outside the paths.
needs: [kustomize]
files:
  base/kustomization.yaml: |
    resources: [web.yaml]
    secretGenerator:
      - {name: login, literals: [user=shop]}
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web # The front door.
    spec:
      template:
        spec:
          containers:
            - name: app
              image: shop:1
          volumes:
            - {name: keys, secret: {secretName: login}}
  prod/replicas.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      template:
        spec:
          volumes:
            - {name: keys, secret: {secretName: login}}
  prod/kustomization.yaml: |
    namePrefix: web-
    namespace: shop
    resources: [../base]
    patches:
      - path: replicas.yaml
      - patch: |-
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            template:
              spec:
                imagePullSecrets:
                  - name: login
      - target: {kind: Deployment, name: web|api}
        patch: |-
          - op: add
            path: /spec/template/spec/containers/0/envFrom
            value: [{secretRef: {name: login}}]
run: [rename, Deployment, web, store, base]
expect:
  exit: 1
  findings:
    - {severity: error, code: unproved-rename}
then:
  - run: [rename, Deployment, web, store]
    expect:
      exit: 0
      files:
        base/web.yaml: {has: ["name: store # The front door."]}
        prod/replicas.yaml: {has: ["{name: store}"]}
        prod/kustomization.yaml: {has: ["namePrefix: web-", "        name: store\n", "store|api"]}
  - run: [rename, Secret, shop/login, access]
    expect:
      exit: 0
      files:
        base/kustomization.yaml: {has: ["name: access"]}
        base/web.yaml: {lacks: [login]}
        prod/replicas.yaml: {lacks: [login]}
        prod/kustomization.yaml: {lacks: [login]}
  - run: [rename, Secret, login, access-2]
    expect:
      exit: 1
      findings:
        - {severity: error, code: nothing-to-rename}
