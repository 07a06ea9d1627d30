apiVersion: fn.preadmit.dev/v1alpha1
kind: UpdateNameRefs
metadata:
  name: config
spec:
  renames:
    - {kind: ConfigMap, from: web-config, to: storefront-settings}
