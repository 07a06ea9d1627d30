about: A package's own resource wins over the one in a list from the cluster.
files:
  cluster.json: |
    {
      "apiVersion": "v1",
      "kind": "List",
      "items": [
        {
          "apiVersion": "capsule.clastix.io/v1beta2",
          "kind": "Tenant",
          "metadata": {
            "name": "oil",
            "annotations": {
              "config.kubernetes.io/local-config": "true"
            }
          },
          "spec": {
            "serviceOptions": {
              "additionalMetadata": {
                "labels": {
                  "team": "old"
                }
              }
            }
          }
        },
        {
          "apiVersion": "v1",
          "kind": "Namespace",
          "metadata": {
            "name": "shop",
            "labels": {
              "capsule.clastix.io/tenant": "oil"
            }
          }
        }
      ]
    }
run: [render, "-", --context, cluster.json]
stdin: |
  # The front door.
  apiVersion: v1
  kind: Service
  metadata:
      name: web   # short
      namespace: shop
  spec: {clusterIP: None}
expect: {exit: 0, stdout: {has: ["team: old"]}}
then:
  - files:
      app/web.yaml: |
        # The front door.
        apiVersion: v1
        kind: Service
        metadata:
            name: web   # short
            namespace: shop
        spec: {clusterIP: None}
      app/tenant.yaml: |
        apiVersion: capsule.clastix.io/v1beta2
        kind: Tenant
        metadata:
          name: oil
        spec:
          serviceOptions:
            additionalMetadata:
              labels: {team: oil}
    run: [render, app, --context, cluster.json]
    expect:
      exit: 0
      files:
        app/web.yaml:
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
