about: The previews change nothing, and fail while the render is stale.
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
  apps/web.yaml: |
    # The front door.
    apiVersion: v1
    kind: Service
    metadata:
        name: web   # short
        namespace: shop
    spec: {clusterIP: None}
run: [render, --check]
expect: {exit: 1, stdout: {is: "apps/web.yaml\n"}}
then:
  - run: [render, --diff]
    expect:
      exit: 1
      stdout:
        starts: |
          --- a/apps/web.yaml
          +++ b/apps/web.yaml
          @@ -4,4 +4,8 @@
  - run: [check, --format, text]
    expect: {exit: 0, stdout: {has: ["0 errors, 0 warnings. Checked 3 resources in 1 package of 1 cluster. A render would change 1 file.\n"]}}
  - run: [render]
    expect:
      exit: 0
      stdout: {is: ""}
      files:
        apps/web.yaml:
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
  - run: [render, --check]
    expect: {exit: 0, stdout: {is: ""}}
  - run: [render, --diff]
    expect: {exit: 0, stdout: {is: ""}}
