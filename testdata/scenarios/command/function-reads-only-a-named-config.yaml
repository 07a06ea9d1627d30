about: As a function, the command reads no config file that is not named.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {skip: [set-tenant-metadata]}
run: []
stdin: |
  apiVersion: config.kubernetes.io/v1
  kind: ResourceList
  items:
  - apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
  - apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      serviceOptions:
        additionalMetadata:
          labels: {team: oil}
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
expect: {exit: 0, stdout: {has: [preadmit.dev/]}}
then:
  - run: [--config, preadmit.yaml]
    stdin: |
      apiVersion: config.kubernetes.io/v1
      kind: ResourceList
      items:
      - apiVersion: v1
        kind: Service
        metadata:
            name: web   # short
            namespace: shop
        spec: {clusterIP: None}
      - apiVersion: capsule.clastix.io/v1beta2
        kind: Tenant
        metadata:
          name: oil
          annotations: {config.kubernetes.io/local-config: "true"}
        spec:
          serviceOptions:
            additionalMetadata:
              labels: {team: oil}
      - apiVersion: v1
        kind: Namespace
        metadata:
          name: shop
          labels: {capsule.clastix.io/tenant: oil}
    expect: {exit: 0, stdout: {lacks: [preadmit.dev/]}}
