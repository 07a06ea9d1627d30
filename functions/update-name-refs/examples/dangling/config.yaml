apiVersion: fn.preadmit.dev/v1alpha1
kind: UpdateNameRefs
metadata:
  name: config
spec:
  dangling: warning
