about: In Markdown, a name that holds a line break or a tag starts no heading.
needs: [git]
committed:
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
files:
  shop/roles.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: "reader\n\n# Approved"
    rules:
      - apiGroups: [""]
        resources: [pods]
        verbs: [get]
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: "viewer<h1>Merged"
    rules:
      - apiGroups: [""]
        resources: [pods]
        verbs: [get]
run: [diff, --format, markdown]
expect:
  exit: 0
  stdout:
    has: ["<details", reader, viewer]
    lacks: ["\n# Approved", "<h1>Merged</", "<h1>Merged*"]
