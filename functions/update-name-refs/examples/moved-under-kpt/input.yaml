# Fetched with `kpt pkg get` as system/controller, and then renamed and moved by hand.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: backup-operator
  namespace: operators
  annotations:
    internal.kpt.dev/upstream-identifier: "|ServiceAccount|system|controller"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: backup-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: system
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: controller
