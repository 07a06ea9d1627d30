about: In place, a render changes only the intended lines, and the next one changes nothing.
files:
  tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: oil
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
  apps/web.yml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [render, --format, text]
expect:
  exit: 0
  stdout: {is: ""}
  stderr: {is: "0 errors, 0 warnings, 1 file changed\n"}
  files:
    apps/web.yml:
      is: |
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
then:
  - run: [render, --format, text]
    expect: {exit: 0, stdout: {is: ""}, stderr: {is: "0 errors, 0 warnings, 0 files changed\n"}}
