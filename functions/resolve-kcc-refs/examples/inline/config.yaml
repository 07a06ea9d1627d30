apiVersion: fn.preadmit.dev/v1alpha1
kind: ResolveKccRefs
metadata:
  name: config
spec:
  mode: inline
  project: shop-prod
