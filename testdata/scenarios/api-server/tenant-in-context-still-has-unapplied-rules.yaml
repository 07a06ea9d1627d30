about: A Tenant's rule that is not applied to the package is reported when the Tenant is context.
files:
  app/web.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {capsule.clastix.io/tenant: orchard}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
  platform/tenant.yaml: |
    apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata:
      name: orchard
    spec:
      owners: [{kind: Group, name: orchard}]
      rules:
        - enforce:
            metadata:
              - apiGroups: [apps]
                kinds: [Deployment]
                labels:
                  team:
                    managed: "{{ .tenant.metadata.name | upper }}"
run: [check, app, --context, platform]
expect:
  exit: 0
  findings:
    - {severity: warning, file: app/web.yaml, mentions: [team]}
