apiVersion: fn.preadmit.dev/v1alpha1
kind: InjectGcsfuse
metadata:
  name: inject-gcsfuse
spec:
  projectID: example-prod
  prefetchMemoryLimit: 500Mi
