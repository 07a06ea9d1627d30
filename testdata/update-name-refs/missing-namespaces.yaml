about: Where the package creates Namespaces, each other one needs a creator, unless it is the cluster's or the deployer's own.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {dangling: warning}}
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- {apiVersion: v1, kind: Namespace, metadata: {name: live, annotations: {config.kubernetes.io/local-config: 'true'}}}
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: mail, namespace: flux-system}
  spec: {targetNamespace: mail, install: {createNamespace: true}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: live}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: mail}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: d, namespace: kube-system}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: e, namespace: openshift-config}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: f, namespace: shpo}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: g, namespace: search}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: h, namespace: search}}
expect:
  results:
  - {severity: warning, code: missing-target, resource: ConfigMap/f, mentions: [shpo, 'did you mean "shop"']}
  - {severity: warning, code: missing-target, resource: ConfigMap/g, mentions: [search]}
