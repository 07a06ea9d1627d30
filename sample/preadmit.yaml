# The config for: preadmit render --as-files sample
apiVersion: fn.preadmit.dev/v1alpha1
kind: Preadmit
metadata:
  name: preadmit
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  accept:
    # The platform team runs these two.
    - {code: missing-target, target: Gateway/public}
    - {code: missing-target, target: ClusterIssuer/public-ca}
  functions:
    update-name-refs:
      renames:
        - {kind: ConfigMap, from: web-config, to: storefront-settings}
