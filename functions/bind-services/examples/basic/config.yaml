apiVersion: fn.preadmit.dev/v1alpha1
kind: BindServices
metadata:
  name: config
spec:
  dropLocal: false
