apiVersion: fn.preadmit.dev/v1alpha1
kind: ApplyAdmissionPolicies
metadata:
  name: config
spec:
  dropLocal: false
