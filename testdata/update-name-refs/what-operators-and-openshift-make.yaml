about: What a database's operator names after it, and what OpenShift provides, needs no manifest.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {dangling: warning}}
items:
- {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: orders-db, namespace: shop}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers: [{name: app, envFrom: [{secretRef: {name: orders-db-app}}, {secretRef: {name: orders-app}}]}]
    volumes: [{name: ca, configMap: {name: openshift-service-ca.crt}}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: readers}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-reader}
  subjects: [{kind: ServiceAccount, name: prometheus-k8s, namespace: openshift-monitoring}]
expect:
  results:
  - {severity: warning, code: missing-target, resource: Pod/web, mentions: [orders-app]}
