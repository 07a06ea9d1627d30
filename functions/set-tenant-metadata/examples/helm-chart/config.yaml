# A Tenant as the config owns every resource whose Namespace is not in the input.
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: oil
spec:
  owners:
    - kind: Group
      name: oil-admins
  serviceOptions:
    additionalMetadata:
      annotations:
        networking.gke.io/load-balancer-type: Internal
