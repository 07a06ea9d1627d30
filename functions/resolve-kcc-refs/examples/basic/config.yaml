apiVersion: fn.preadmit.dev/v1alpha1
kind: ResolveKccRefs
metadata:
  name: config
spec:
  mode: external
  dropLocal: false
