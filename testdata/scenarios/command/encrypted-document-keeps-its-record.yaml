about: An encrypted document is printed as it is, with its record.
files:
  tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      serviceOptions:
        additionalMetadata:
          labels: {team: oil}
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: oil}
  web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
        labels:
            team: oil
        annotations:
            preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'
    spec: {clusterIP: None}
    sops: {mac: 'ENC[AES256_GCM,data:abc]'}
run: [render, --stdout]
expect:
  exit: 0
  stdout:
    ends: |
      # The front door.
      apiVersion: v1
      kind: Service
      metadata:
          name: web   # short
          namespace: shop
          labels:
              team: oil
          annotations:
              preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'
      spec: {clusterIP: None}
      sops: {mac: 'ENC[AES256_GCM,data:abc]'}
