about: The info results name the old and new names, and all that refers to the target.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    {kind: ConfigMap, from: settings, to: storefront}
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
- apiVersion: v1
  kind: Pod
  metadata: {name: stale}
  spec:
    volumes:
    - configMap: {name: settings}
- apiVersion: v1
  kind: Pod
  metadata: {name: right}
  spec:
    volumes:
    - configMap: {name: storefront}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: storefront}
  - at: 1
    apiVersion: v1
    kind: Pod
    metadata: {name: stale}
    spec:
      volumes:
      - configMap: {name: storefront}
  results:
  - {severity: info, resource: ConfigMap/settings, mentions: [settings, storefront]}
  - {severity: info, resource: Pod/stale, mentions: [settings, storefront]}
  - {severity: info, resource: ConfigMap/settings, mentions: [Pod/stale, Pod/right]}
